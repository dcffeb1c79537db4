package bandmate.multiplexer;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A program that divides a terminal into panes. A pane's id is unique on this machine, and is the one that the hooks
 * report. Every method but {@link #isAround}, {@link #ownPane} and {@link #focusWatcher} may run a program.
 */
public interface Multiplexer {
    /** Whether we run inside it, either in a pane or from one of its key bindings. */
    boolean isAround();

    /** The pane that we run in. */
    Optional<String> ownPane();

    /** Our own pane, or the active one if a key binding started us. */
    Optional<String> currentPane();

    /** The window that holds this pane. Empty if the multiplexer does not answer. */
    Optional<Window> windowOf(String pane);

    /** Runs a pet in a new pane under the one that it serves, without moving the focus. Returns the new pane. */
    String openPane(String served, int rows, Map<String, String> environment, List<String> program);

    void closePane(String pane);

    /** Shows the pane to the user. Returns false if it is gone or belongs to another multiplexer. */
    boolean goTo(String pane);

    /** A watcher that has yet to be started. */
    FocusWatcher focusWatcher();

    /** Where a person would find the pane, such as "tmux pane web:1.0". Empty if it belongs to another multiplexer. */
    Optional<String> describe(String pane);

    /** Raises a notification on an attached terminal. Returns false if none can show one. */
    boolean showNotification(String text);
}
