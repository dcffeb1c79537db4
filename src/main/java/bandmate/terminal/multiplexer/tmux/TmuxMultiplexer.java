package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.Programs;
import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.KnownTerminal;
import java.util.Map;
import java.util.Optional;

/** The tmux server that the environment names, or else the user's default one. */
public record TmuxMultiplexer(Map<String, String> environment) implements Multiplexer {
    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> variables) {
        return Tmux.around(variables).map(tmux -> new TmuxPane(tmux.id(), environment));
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        return PaneId.parse(id).map(pane -> new TmuxPane(pane, environment));
    }

    @Override
    public Optional<Pane> paneOfKeyBinding() {
        return isAround() && Tmux.around(environment).isEmpty()
                ? TmuxServer.namedBy(environment)
                        .flatMap(server -> Programs.ask(
                                "tmux", "display-message", "-p", "-t", server.session() + ":", "#{pid}#{pane_id}"))
                        .flatMap(this::paneWithId)
                : Optional.empty();
    }

    @Override
    public PaneProcess withOwnVariables(PaneProcess client) {
        return NestedClient.withOuterPane(client);
    }

    @Override
    public boolean isAround() {
        return !environment.getOrDefault("TMUX", "").isEmpty();
    }

    @Override
    public FocusWatcher focusWatcher() {
        return new TmuxFocusWatcher();
    }

    @Override
    public Optional<KnownTerminal> showNotification(String text) {
        return TmuxClients.showNotification(text);
    }
}
