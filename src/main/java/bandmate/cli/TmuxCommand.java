package bandmate.cli;

import bandmate.Problem;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.system.SafeFile;
import bandmate.terminal.tmux.Tmux;
import bandmate.terminal.tmux.TmuxView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

final class TmuxCommand implements Command {
    private enum Action {
        ON,
        OFF,
        TOGGLE
    }

    private static final Duration START_PATIENCE = Duration.ofSeconds(8);

    /** A new pane gets tmux's environment and not ours, so these are handed over. */
    private static final String HANDED_OVER =
            "BANDMATE_.*|XDG_.*_(HOME|DIR)|HOME|PATH|JAVA_HOME|CODEX_HOME|(?i:.*_proxy)";

    @Override
    public String name() {
        return "tmux";
    }

    @Override
    public Usage usage() {
        return new Usage("The band in a tmux pane under this one.", "bandmate tmux --pet gengar", "bandmate tmux off")
                .words("on|off|toggle", "0..1", actions().choices(), "Default: on.")
                .allSettings();
    }

    @Override
    public void run(Invocation call) {
        Action action = actions().read(call.words().stream().findFirst().orElse("on"), "the action");
        Tmux tmux = Tmux.ofUser(call.environment())
                .orElseThrow(() -> new Problem("this is not inside tmux. Start tmux first, or run plain 'bandmate'"));
        try {
            call.inbox().create();
            // Two at once would each find no pane.
            SafeFile.locked(call.folders().runtime().resolve(".tmux.lock"), () -> act(action, call, tmux));
        } catch (IOException e) {
            throw new Problem("cannot write to " + call.folders().runtime(), e);
        }
    }

    private static void act(Action action, Invocation call, Tmux tmux) throws IOException {
        TmuxView view = tmux.look().orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        Optional<String> open = view.petPaneFor(tmux.pane());
        if (open.isPresent() && action != Action.ON) {
            tmux.close(open.get());
        } else if (open.isEmpty() && action != Action.OFF) {
            open(call, tmux, view);
        }
    }

    private static void open(Invocation call, Tmux tmux, TmuxView view) throws IOException {
        Settings settings = call.settings();
        call.findPet(settings);

        Map<String, String> environment = new TreeMap<>(call.environment());
        environment
                .keySet()
                .removeIf(Pattern.compile(HANDED_OVER).asMatchPredicate().negate());
        // An error in the new pane would vanish with it.
        Path errors = call.folders().runtime().resolve(".tmux.errors");
        Files.deleteIfExists(errors);
        List<String> program = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>\"$0\"", errors.toString()));
        program.addAll(launcher());
        program.addAll(List.of(BandCommand.SERVE, tmux.pane()));
        for (Setting<?> setting : Setting.ALL) {
            if (settings.source(setting) == Settings.Source.FLAG) {
                environment.put(setting.variable(), settings.text(setting));
            }
        }
        String pane = tmux.split(view.paneRows(settings), environment, program);
        if (!hasStarted(pane, call, tmux) && !SafeFile.read(errors).isBlank()) {
            throw new Problem(SafeFile.read(errors).replaceFirst("^bandmate: ", ""));
        }
    }

    /** Waits until the pet serves our pane, or its own has gone. One that is merely slow is left to it. */
    private static boolean hasStarted(String pane, Invocation call, Tmux tmux) {
        for (long end = System.nanoTime() + START_PATIENCE.toNanos();
                System.nanoTime() < end && !call.inbox().roster().isServed(tmux.qualifiedPane()); ) {
            if (tmux.look().filter(seen -> seen.panes().containsKey(pane)).isEmpty()) {
                return false;
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        return true;
    }

    private static List<String> launcher() {
        String installed = System.getProperty("bandmate.launcher");
        return installed != null
                ? List.of(installed)
                : List.of(System.getProperty("java.home") + "/bin/java", "-jar", System.getProperty("java.class.path"));
    }

    private static Value<Action> actions() {
        return Value.oneOf(Action.class);
    }
}
