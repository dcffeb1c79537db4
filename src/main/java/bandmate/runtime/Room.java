package bandmate.runtime;

import bandmate.scene.Viewport;
import java.util.Optional;

/**
 * What a host has to offer.
 *
 * @param viewport empty while nobody can see the band
 * @param printsNotices whether there is a place for a line of text, other than the caption
 * @param hasBell whether it can ring
 * @param agentsPane the tmux pane of the agent that draws the band, which makes way for a pet's own pane; or empty
 */
public record Room(
        Optional<Viewport> viewport, boolean printsNotices, boolean hasBell, boolean reducedMotion, String agentsPane) {
    static final Room NONE = new Room(Optional.empty(), true, false, false, "");
}
