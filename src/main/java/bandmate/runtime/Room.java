package bandmate.runtime;

import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.config.Settings;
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
        Optional<Viewport> viewport,
        Perch perch,
        boolean printsNotices,
        boolean hasBell,
        boolean reducedMotion,
        String agentsPane) {
    static final Room NONE = new Room(Optional.empty(), Perch.NOT_ASKED_FOR, true, false, false, "");

    public enum Perch {
        NOT_ASKED_FOR,
        /** The viewport is the perch. */
        IN_USE,
        /** The user wants one and there is none, so the viewport is the band. */
        MISSING
    }

    /** In a terminal that we paint ourselves. The place is about Claude Code, so only a flag can be meant for this one. */
    public static Room inTerminal(Optional<Viewport> viewport, boolean printsNotices, Settings settings) {
        boolean asked =
                settings.get(Setting.PLACE) == Place.PERCH && settings.source(Setting.PLACE) == Settings.Source.FLAG;
        return new Room(viewport, asked ? Perch.MISSING : Perch.NOT_ASKED_FOR, printsNotices, true, false, "");
    }
}
