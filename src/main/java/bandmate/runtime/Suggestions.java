package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.scene.Caption;
import bandmate.store.LiveStore;
import bandmate.store.SavedPet;
import bandmate.world.Assignment;
import bandmate.world.World;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Mentions the team once two sessions run, and {@code hatch} once an egg is ready, each once ever. A host that cannot print
 * gets them as asides, so that they never take a creature's place.
 */
public final class Suggestions {
    public static final String TEAM = "TEAM";
    private static final String HATCH = "HATCH";

    private final Hints hints;
    private final LiveStore store;
    private final World world;
    private final Aside aside;
    private final Notices notices;
    private final Set<String> tried = new HashSet<>();

    Suggestions(Hints hints, LiveStore store, World world, Aside aside, Notices notices) {
        this.hints = hints;
        this.store = store;
        this.world = world;
        this.aside = aside;
        this.notices = notices;
    }

    void consider(List<Agent> agents, HostCapabilities host, Caption caption, Instant now) {
        if (!aside.isFree()) {
            return;
        }
        boolean prints = host.has(HostCapabilities.Feature.NOTICES);
        String prefix = host.has(HostCapabilities.Feature.ACTIONS) ? "/bandmate " : prints ? "" : "bandmate ";
        if (!tried.contains(HATCH) && store.eggs().readyOn(SavedPet.dayOf(now)) > 0) {
            offer(HATCH, "The egg is ready: '" + prefix + "hatch'", prints, caption);
        } else if (!tried.contains(TEAM)
                && !store.team().hasOthers()
                && agents.stream().filter(Assignment::isSession).count() > 1) {
            offer(TEAM, "Each session can have its own pet: '" + prefix + "team add NAME'", prints, caption);
        }
    }

    private void offer(String name, String advice, boolean prints, Caption caption) {
        if (prints || world.roomForAside(caption).holds(advice)) {
            tried.add(name);
            hints.ifFirst(name, prints ? () -> notices.tell(advice) : () -> aside.show(advice));
        }
    }
}
