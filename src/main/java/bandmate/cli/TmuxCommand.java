package bandmate.cli;

import bandmate.Problem;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import bandmate.sprite.SpriteSource;
import bandmate.terminal.Tmux;
import bandmate.terminal.TmuxView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;

final class TmuxCommand implements Command {
    private static final Value ACTION = Value.oneOf(List.of("on", "off", "toggle"));
    /** A new pane gets tmux's environment and not ours, so these are handed over. */
    private static final Pattern HANDED_OVER =
            Pattern.compile("BANDMATE_.*|XDG_.*_(HOME|DIR)|HOME|PATH|JAVA_HOME|CODEX_HOME|(?i:.*_proxy)");

    @Override
    public Usage usage() {
        return new Usage(
                        "tmux",
                        "The band in a tmux pane under this one.",
                        "bandmate tmux --pet gengar",
                        "bandmate tmux off")
                .words("on|off|toggle", "0..1", ACTION.choices(), "Default: on.")
                .settings(List.of(Setting.values()));
    }

    @Override
    public void run(Invocation call) {
        Object action = ACTION.read(call.words().stream().findFirst().orElse("on"), "the action");
        Tmux tmux = Tmux.around(call.environment())
                .or(() -> Tmux.ofKeyBinding(call.environment()))
                .orElseThrow(() -> new Problem("this is not inside tmux. Start tmux first, or run plain 'bandmate'"));
        TmuxView view = tmux.look().orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        Optional<String> open = view.petPaneFor(tmux.pane());
        if (open.isPresent() && !action.equals("on")) {
            tmux.close(open.get());
        } else if (open.isEmpty() && !action.equals("off")) {
            open(call, tmux, view);
        }
    }

    private static void open(Invocation call, Tmux tmux, TmuxView view) {
        Settings settings = call.settings();
        // An error in the new pane would vanish with it.
        call.catalog().read(call.catalog().find(settings.pet()), SpriteSource::load);
        Map<String, String> environment = new TreeMap<>(call.environment());
        environment.keySet().removeIf(name -> !HANDED_OVER.matcher(name).matches());
        List<String> program = new ArrayList<>(launcher());
        program.addAll(List.of(BandCommand.SERVE, tmux.pane()));
        for (Setting setting : Setting.values()) {
            if (settings.source(setting) == Settings.Source.FLAG) {
                environment.put(setting.variable(), settings.text(setting));
            }
        }
        int rows = settings.rows(
                        view.graphics(settings.protocol(), OptionalInt.empty()).cell())
                + 1;
        tmux.split(rows, environment, program);
    }

    private static List<String> launcher() {
        String installed = System.getProperty("bandmate.launcher");
        return installed != null
                ? List.of(installed)
                : List.of(System.getProperty("java.home") + "/bin/java", "-jar", System.getProperty("java.class.path"));
    }
}
