package bandmate.band.host.terminal;

import bandmate.settings.Settings;
import java.util.Optional;
import java.util.Set;

/** What a pet's pane needs from the multiplexer around it. Only the loop calls it, and no method waits. */
public interface PaneLink {
    /** Whether the pane that the pet serves has closed. */
    boolean isServedPaneGone();

    /** The panes whose agents are the pet's own. Empty until they are known. */
    Optional<Set<String>> followedPanes();

    /**
     * Resizing a window resizes all its panes, so this sets ours back. A height that the user dragged is left alone.
     *
     * @param hidden whether the band is hidden, and so needs as few rows as a pane can have
     */
    void keepHeight(Settings settings, boolean hidden);

    /** A click gives our pane the focus, where keys would be lost. {@code then} runs, on any thread, once it is back. */
    void giveFocusBack(Runnable then);

    /** The band is exiting. Unlike the other methods, it may wait. */
    default void close() {}
}
