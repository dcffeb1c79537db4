package bandmate.cli;

import bandmate.Problem;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.multiplexer.Multiplexer;
import bandmate.multiplexer.Window;
import bandmate.system.SafeFile;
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

    private static final Duration START_TIMEOUT = Duration.ofSeconds(8);

    /** A new pane gets the multiplexer's environment and not ours, so these are handed over. */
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
        Multiplexer multiplexer = call.multiplexer()
                .orElseThrow(() -> new Problem("this is not inside tmux. Start tmux first, or run plain 'bandmate'"));
        try {
            call.inbox().create();
            // Without the lock, two commands at once would each open a pane.
            SafeFile.locked(
                    call.folders().runtime().resolve(".tmux.lock"),
                    START_TIMEOUT.multipliedBy(2),
                    () -> act(action, call, multiplexer));
        } catch (IOException e) {
            throw new Problem("cannot write to " + call.folders().runtime(), e);
        }
    }

    private static void act(Action action, Invocation call, Multiplexer multiplexer) throws IOException {
        String here = multiplexer.currentPane().orElse("");
        Window window = multiplexer
                .windowOf(here)
                .orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        Optional<String> petPane = window.petPaneFor(here);
        if (petPane.isPresent() && action != Action.ON) {
            multiplexer.closePane(petPane.get());
        } else if (petPane.isEmpty() && action != Action.OFF) {
            open(call, multiplexer, here, window);
        }
    }

    private static void open(Invocation call, Multiplexer multiplexer, String served, Window window)
            throws IOException {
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
        program.addAll(List.of(BandCommand.SERVE, served));
        for (Setting<?> setting : Setting.ALL) {
            if (settings.source(setting) == Settings.Source.FLAG) {
                environment.put(setting.variable(), settings.text(setting));
            }
        }
        String pane = multiplexer.openPane(served, window.petPaneRows(settings), environment, program);
        if (!hasStarted(pane, served, call, multiplexer)
                && !SafeFile.read(errors).isBlank()) {
            throw new Problem(SafeFile.read(errors).replaceFirst("^bandmate: ", ""));
        }
    }

    /** Waits for the pet to start, and returns false if its pane closes first. A slow start counts as a success. */
    private static boolean hasStarted(String pane, String served, Invocation call, Multiplexer multiplexer) {
        for (long end = System.nanoTime() + START_TIMEOUT.toNanos();
                System.nanoTime() < end && !call.inbox().roster().isServed(served); ) {
            if (multiplexer.windowOf(served).filter(window -> window.has(pane)).isEmpty()) {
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
