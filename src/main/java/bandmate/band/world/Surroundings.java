package bandmate.band.world;

import bandmate.agent.model.Agent;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How the band is to be laid out, and how its creatures are to behave.
 *
 * @param waiting all the agents that wait, even those that the band does not follow, the longest wait first
 * @param comesFirst whether an agent is the band's own, and so gets a creature before another that does not wait
 */
public record Surroundings(Room room, Motion motion, List<Agent> waiting, Predicate<Agent> comesFirst) {
    /** {@code viewport} is empty while the band is hidden. */
    public record Room(
            Optional<Viewport> viewport,
            Capacity capacity,
            boolean takesVisitors,
            CaptionNeed caption,
            boolean withPortrait) {}

    public record Motion(Roaming roaming, boolean calm, boolean lowBattery) {}

    /** Which pictures the host can show. */
    public enum Capacity {
        ONE_PICTURE,
        /** One creature, with small pictures beside it. */
        COMPANIONS,
        PARTY
    }

    /** Whether there is more to say than a party's labels would. */
    public enum CaptionNeed {
        NONE,
        /** There is an aside to show, or agents that the band does not follow. */
        IF_IT_FITS,
        /** There is a notice, for which a creature may have to make room. */
        REQUIRED
    }

    /** When a pet may walk about. */
    public enum Roaming {
        FREE,
        /** It keeps to the right end while its agent is busy. */
        WHILE_IDLE,
        NONE
    }
}
