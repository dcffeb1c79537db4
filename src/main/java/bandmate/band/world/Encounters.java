package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Encounter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Makes the creatures of a party notice their neighbours now and then. */
final class Encounters {
    private static final long MIN_INTERVAL = 30_000;
    private static final long MAX_INTERVAL = 120_000;
    private static final double CHASE_SHARE = 0.25;

    private final RandomGenerator random;
    private final Set<Creature> atWork = new HashSet<>();
    private long next;

    Encounters(RandomGenerator random) {
        this.random = random;
        this.next = random.nextLong(MIN_INTERVAL / 3, MIN_INTERVAL);
    }

    /** The creatures are in order from left to right. */
    void meetIfDue(List<Creature> creatures, long now) {
        if (now >= next && creatures.size() > 1) {
            int left = random.nextInt(creatures.size() - 1);
            boolean met = meet(creatures.get(left), creatures.get(left + 1), now);
            next = now + (met ? random.nextLong(MIN_INTERVAL, MAX_INTERVAL) : MIN_INTERVAL / 4);
        }
    }

    private boolean meet(Creature left, Creature right, long now) {
        if (!left.isFree(now) || !right.isFree(now)) {
            return false;
        }
        double energy =
                Math.min(left.pet().vitals().energy(), right.pet().vitals().energy());
        Encounter encounter = random.nextDouble() < 1.1 - energy
                ? Encounter.NAP
                : random.nextDouble() < CHASE_SHARE ? Encounter.CHASE : Encounter.GREET;
        left.pet().meet(encounter, Direction.RIGHT);
        right.pet().meet(encounter, Direction.LEFT);
        return true;
    }

    /** A creature works at the right end of its lane, so its right-hand neighbour is the one that moves. */
    void makeWay(List<Creature> creatures, long now) {
        atWork.retainAll(creatures);
        for (int i = 0; i < creatures.size(); i++) {
            Creature creature = creatures.get(i);
            if (creature.pet().activity() != Activity.WORKING) {
                atWork.remove(creature);
            } else if (atWork.add(creature)
                    && i + 1 < creatures.size()
                    && creatures.get(i + 1).isFree(now)) {
                creatures.get(i + 1).pet().meet(Encounter.MAKE_WAY, Direction.LEFT);
            }
        }
    }
}
