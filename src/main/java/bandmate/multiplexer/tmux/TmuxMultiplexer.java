package bandmate.multiplexer.tmux;

import bandmate.multiplexer.FocusWatcher;
import bandmate.multiplexer.Multiplexer;
import bandmate.multiplexer.Window;
import bandmate.system.Programs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tmux server that the environment names, or else the user's default one. */
public record TmuxMultiplexer(Map<String, String> environment) implements Multiplexer {
    @Override
    public boolean isAround() {
        return !environment.getOrDefault("TMUX", "").isEmpty();
    }

    @Override
    public Optional<String> ownPane() {
        return Tmux.around(environment).map(tmux -> tmux.pane().qualified());
    }

    @Override
    public Optional<String> currentPane() {
        return ownPane().or(() -> Programs.ask("tmux", "display-message", "-p", "#{pid}#{pane_id}"));
    }

    @Override
    public Optional<Window> windowOf(String pane) {
        return PaneId.parse(pane).map(Tmux::new).flatMap(tmux -> tmux.look().map(tmux::windowIn));
    }

    @Override
    public String openPane(String served, int rows, Map<String, String> variables, List<String> program) {
        return at(served).split(rows, variables, program).qualified();
    }

    @Override
    public void closePane(String pane) {
        at(pane).killPane();
    }

    private static Tmux at(String pane) {
        return new Tmux(PaneId.parse(pane).orElseThrow());
    }

    @Override
    public boolean goTo(String pane) {
        return PaneId.parse(pane).filter(TmuxClients::switchTo).isPresent();
    }

    @Override
    public FocusWatcher focusWatcher() {
        return new TmuxFocusWatcher();
    }

    @Override
    public Optional<String> describe(String pane) {
        return PaneId.parse(pane)
                .map(id -> TmuxClients.addressOf(id)
                        .map(address -> "tmux pane " + address)
                        .orElse("pane " + id.local() + " of the tmux server with process id " + id.server()));
    }

    @Override
    public boolean showNotification(String text) {
        return TmuxClients.showNotification(text);
    }
}
