package bandmate.agent;

/** Where the user can see an agent and type to it. */
public sealed interface Terminal {
    /** The agent has not said, so all that is known of it is its process's tty. */
    record Unknown() implements Terminal {}

    /** {@code id} is the tmux server's process id and the pane, such as {@code 812%3}. */
    record Pane(String id) implements Terminal {}

    /** The agent runs in the background. {@code attachCommand} is what the user types to open it in a terminal. */
    record Detached(String attachCommand) implements Terminal {}

    /** For a pane as events give it, where an empty one is none. */
    static Terminal of(String pane) {
        return pane.isEmpty() ? new Unknown() : new Pane(pane);
    }
}
