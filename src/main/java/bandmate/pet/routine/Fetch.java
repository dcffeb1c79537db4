package bandmate.pet.routine;

import bandmate.pet.model.Direction;
import bandmate.pet.model.Traits;

/**
 * How one pet goes after a ball that comes to rest at a position. A restless pet races, and an aloof one is slow to start.
 *
 * @param landsAfter how long the ball takes to come to rest
 */
public record Fetch(Traits traits, double position, long landsAfter) {
    private static final double LEAST_ENERGY = 0.1;

    /** A pet that is tired, or that is fond of naps and not restless, may only watch. {@code luck} is from 0 to 1. */
    public boolean isKeen(double energy, double luck) {
        return energy >= LEAST_ENERGY && luck > 0.3 * (traits.sleepiness() - traits.restless()) + 0.3 - energy;
    }

    public Script watch(Script script) {
        return script.gaze(position > script.position() ? Direction.DOWN_RIGHT : Direction.DOWN_LEFT, landsAfter);
    }

    /** Runs as near to the ball as its range allows, and waits for it to land. */
    public Script chase(Script script) {
        script.pause(Math.round(200 + 900 * (1 - traits.attachment())));
        if (script.canWalk()) {
            script.walkTo(Math.max(0, Math.min(script.range(), position)), 2.6 * traits.restless());
        }
        return script.pause(landsAfter - script.millis());
    }

    /** Rolls the ball back to where the pet set out from. */
    public Script bringBack(Script script, double home) {
        return (script.canWalk() ? script.walkTo(home, 1.2 + traits.restless()) : script).face(Direction.DOWN);
    }
}
