package bandmate.band.host;

import bandmate.command.Prompt;
import bandmate.terminal.scene.Viewport;
import java.util.Optional;
import java.util.Set;

/**
 * What a host can show and do.
 *
 * @param viewport empty while nobody can see the band
 * @param agentsPane the pane of the agent that draws the band, which makes way for a pet's own pane; or empty
 */
public record HostCapabilities(Optional<Viewport> viewport, Perch perch, Set<Feature> features, String agentsPane) {
    public static final HostCapabilities NONE =
            new HostCapabilities(Optional.empty(), Perch.NOT_ASKED_FOR, Set.of(Feature.NOTICES), "");

    public enum Perch {
        NOT_ASKED_FOR,
        /** The viewport is the perch. */
        IN_USE,
        /** The user wants one and there is none, so the viewport is the band. */
        MISSING
    }

    public enum Feature {
        /** There is a place for a line of text, other than the caption. */
        NOTICES,
        BELL,
        /** It can have its terminal raise a notification. */
        NOTIFICATIONS,
        /** It can show several creatures. */
        PARTY,
        /** It draws small pictures beside a lone pet. */
        COMPANIONS,
        /** It carries out commands of its own, such as {@code hide}. */
        ACTIONS,
        /** One of those commands is {@code pick}. */
        PICKER,
        /** It shows a {@link Block} whole. Any other host gets the lines as notices. */
        BLOCKS,
        /** The pet stays beside the prompt even while the agent is idle. */
        NO_ROOM_TO_WALK,

        REDUCED_MOTION
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** Where its user types commands. A pane has no prompt, so its user types them in a shell. */
    public Prompt prompt() {
        return has(Feature.ACTIONS) ? Prompt.HOST : has(Feature.NOTICES) ? Prompt.OWN : Prompt.SHELL;
    }
}
