package bandmate.agent.model;

/** Where the user can see an agent and type to it. */
public sealed interface Terminal {
    /** The agent has not said, so all that is known of it is its process's tty. */
    record Unknown() implements Terminal {}

    /** A multiplexer's pane, tab or window. */
    record Pane(String id) implements Terminal {}

    /**
     * The agent runs in the background, with no terminal of its own.
     *
     * @param attachCommand what the user types to open it in a terminal
     * @param pane the one that is showing it at the moment, or empty
     */
    record Detached(String attachCommand, String pane) implements Terminal {}

    /** The agent runs on a machine that we have a link to. Its folders are text to show, and no paths of ours. */
    record Remote(String folder, String repository) implements Terminal {}

    /** For a pane as events give it, where an empty one is none. */
    static Terminal of(String pane) {
        return pane.isEmpty() ? new Unknown() : new Pane(pane);
    }
}
