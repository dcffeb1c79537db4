package bandmate.terminal.pane;

import java.util.List;

/** How far a multiplexer got in showing one of its panes. A {@code place} is in words, such as "tmux pane web:1.0". */
public sealed interface Selection {
    /** The user is looking at the pane. */
    record Shown() implements Selection {}

    /** The pane is at the front of its window, which may be behind other windows. */
    record InWindow(String place) implements Selection {}

    /** The pane is seen through clients that run in other terminals. There is at least one, and the best is first. */
    record ThroughClients(String place, List<Client> clients) implements Selection {}

    /** {@code advice} is a sentence that names what would have let the jump through, or empty. */
    record Failed(String place, String advice) implements Selection {}

    /**
     * A process through which a terminal shows the multiplexer.
     *
     * @param isOurs whether the user asked for the jump from this client, and so is looking at it
     * @param show makes this client show the pane
     */
    record Client(long pid, boolean isOurs, Runnable show) {}
}
