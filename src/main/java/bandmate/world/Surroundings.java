package bandmate.world;

import bandmate.agent.Agent;
import bandmate.scene.Viewport;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How the band is to be laid out, and how its creatures are to behave.
 *
 * @param viewport empty while the band is hidden
 * @param holdsParty whether the host can show several creatures
 * @param holdsCompanions whether it can show more pictures than the creatures
 * @param needsCaption whether there is more to say than a party's labels would
 * @param hasAside whether the caption has an aside to show
 * @param anyoneWaits whether any agent waits, even one that the band does not follow
 * @param comesFirst whether an agent is the band's own, and so gets a creature before another that does not wait
 * @param pinnedRight whether a pet that watches must keep to the right end
 * @param staysPut whether no pet may walk at all
 */
public record Surroundings(
        Optional<Viewport> viewport,
        boolean holdsParty,
        boolean holdsCompanions,
        boolean needsCaption,
        boolean hasAside,
        boolean anyoneWaits,
        Predicate<Agent> comesFirst,
        boolean withPortrait,
        boolean pinnedRight,
        boolean staysPut,
        boolean calm,
        boolean lowBattery) {}
