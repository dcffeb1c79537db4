package bandmate.cli;

import bandmate.Problem;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.sprite.SpriteSource;
import bandmate.terminal.tmux.Tmux;
import bandmate.terminal.tmux.TmuxView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

final class TmuxCommand implements Command {
    private enum Action {
        ON,
        OFF,
        TOGGLE
    }

    private static final Value<Action> ACTION = Value.oneOf(Action.class);
    /** A new pane gets tmux's environment and not ours, so these are handed over. */
    private static final Pattern HANDED_OVER =
            Pattern.compile("BANDMATE_.*|XDG_.*_(HOME|DIR)|HOME|PATH|JAVA_HOME|CODEX_HOME|(?i:.*_proxy)");

    @Override
    public String name() {
        return "tmux";
    }

    @Override
    public Usage usage() {
        return new Usage("The band in a tmux pane under this one.", "bandmate tmux --pet gengar", "bandmate tmux off")
                .words("on|off|toggle", "0..1", ACTION.choices(), "Default: on.")
                .settings(Setting.ALL);
    }

    @Override
    public void run(Invocation call) {
        Action action = ACTION.read(call.words().stream().findFirst().orElse("on"), "the action");
        Tmux tmux = Tmux.around(call.environment())
                .or(() -> Tmux.ofKeyBinding(call.environment()))
                .orElseThrow(() -> new Problem("this is not inside tmux. Start tmux first, or run plain 'bandmate'"));
        TmuxView view = tmux.look().orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        Optional<String> open = view.petPaneFor(tmux.pane());
        if (open.isPresent() && action != Action.ON) {
            tmux.close(open.get());
        } else if (open.isEmpty() && action != Action.OFF) {
            open(call, tmux, view);
        }
    }

    private static void open(Invocation call, Tmux tmux, TmuxView view) {
        Settings settings = call.settings();
        // An error in the new pane would vanish with it.
        call.catalog().read(call.findPet(settings), SpriteSource::load);
        Map<String, String> environment = new TreeMap<>(call.environment());
        environment.keySet().removeIf(name -> !HANDED_OVER.matcher(name).matches());
        List<String> program = new ArrayList<>(launcher());
        program.addAll(List.of(BandCommand.SERVE, tmux.pane()));
        for (Setting<?> setting : Setting.ALL) {
            if (settings.source(setting) == Settings.Source.FLAG) {
                environment.put(setting.variable(), settings.text(setting));
            }
        }
        tmux.split(view.paneRows(settings), environment, program);
    }

    private static List<String> launcher() {
        String installed = System.getProperty("bandmate.launcher");
        return installed != null
                ? List.of(installed)
                : List.of(System.getProperty("java.home") + "/bin/java", "-jar", System.getProperty("java.class.path"));
    }
}
