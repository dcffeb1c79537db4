package bandmate.terminal.pane;

import java.util.Map;
import java.util.Optional;

/** A program that holds terminals as panes, tabs or windows. We call each of those a {@link Pane}. */
public interface Multiplexer {
    /** The pane that a process with these variables says it is in. It runs no program. */
    Optional<Pane> paneNamedBy(Map<String, String> variables);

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

    /** Raises a notification on an attached terminal. Returns false if none can show one. */
    default boolean showNotification(String text) {
        return false;
    }
}
