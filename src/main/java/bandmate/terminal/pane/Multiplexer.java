package bandmate.terminal.pane;

import bandmate.terminal.tty.KnownTerminal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A program that holds terminals as panes, tabs or windows. We call each of those a {@link Pane}. */
public interface Multiplexer {
    /** The pane that a process with these variables says it is in. It runs no program. */
    Optional<Pane> paneNamedBy(Map<String, String> variables);

    /** For a multiplexer that has no variable for a pane, and so goes by the process. It may run a program. */
    default Optional<Pane> unnamedPaneOf(Map<String, String> variables, Supplier<PaneProcess> occupant) {
        return Optional.empty();
    }

    /** Empty for another multiplexer's id. It runs no program. */
    Optional<Pane> paneWithId(String id);

    /** The pane that had the focus, if one of its key bindings started us with no pane of our own. */
    default Optional<Pane> paneOfKeyBinding() {
        return Optional.empty();
    }

    /** Gives a client that runs in one of its panes the variables that name that pane, if the user has cleared them. It may run a program. */
    default PaneProcess withOwnVariables(PaneProcess client) {
        return client;
    }

    /** Whether we run inside it, and must go through it for the focus and for notifications. It runs no program. */
    default boolean isAround() {
        return false;
    }

    /** A watcher that has yet to be started. */
    default FocusWatcher focusWatcher() {
        return FocusWatcher.NONE;
    }

    /** Raises a notification on an attached terminal. Returns which kind that is, or empty if none can show one. */
    default Optional<KnownTerminal> showNotification(String text) {
        return Optional.empty();
    }
}
