package bandmate.pet.routine;

import bandmate.pet.brain.Choice;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Encounter;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import java.util.random.RandomGenerator;

/**
 * Scripts each choice and each encounter. A choice's script ends with the pet idle or watching.
 */
public final class Routines {
    /**
     * Limits the turns in one stroll. In a band narrower than one walk, the pet would otherwise pace for ever.
     */
    private static final int MAX_LEGS = 3;

    private static final double MAX_SPEED_FACTOR = 3.5;
    private static final int MEETING_SECONDS = 4;
    private static final int CHASE_LEGS = 4;
    private static final int CHASE_LEG_SECONDS = 2;
    private static final double CHASE_COLUMNS = 12;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator random;
    private final Reactions reactions;
    private final Stunts stunts;

    public Routines(Repertoire repertoire, Traits traits, RandomGenerator random, Reactions reactions, Stunts stunts) {
        this.stunts = stunts;
        this.repertoire = repertoire;
        this.traits = traits;
        this.random = random;
        this.reactions = reactions;
    }

    /** {@code focus} is the position that holds the pet's attention. */
    public Script build(Choice choice, Script script, double focus) {
        Direction toFocus = focus > script.position() ? Direction.RIGHT : Direction.LEFT;
        return switch (choice) {
            case IDLE -> script.idle(between(1, 3));
            case WALK -> stroll(script, random.nextBoolean() ? Direction.RIGHT : Direction.LEFT);
            case APPROACH -> stroll(script, Direction.RIGHT);
            case INVESTIGATE -> investigate(script, focus);
            case RETREAT -> stroll(script, opposite(toFocus));
            case HURRY -> hurry(script);
            case WATCH -> script.watch();
            case SLEEP -> nap(script).idle(1);
            default -> act(choice, script).idle(1);
        };
    }

    private Script act(Choice choice, Script script) {
        Clip clip = choice.requiredClip();
        return switch (choice) {
            case SIT -> script.hold(clip, between(3_000, 8_000));
            case LAYING -> script.hold(clip, between(4_000, 10_000));
            case EAT, FLOAT -> script.act(clip, between(2, 4));
            case PULL -> script.act(clip, between(1, 2));
            case CHARGE -> followUp(script.act(clip, 1), Clip.ATTACK, 0.5);
            case LOST_BALANCE -> followUp(script.act(clip, 1), Clip.CRINGE, 1);
            case LOOK_AROUND -> lookAround(script);
            case SHOW_OFF -> stunts.showOff(script);
            case GREET -> reactions.greet(script);
            case CELEBRATE -> reactions.celebrate(script);
            default -> script.act(clip, 1);
        };
    }

    private Script followUp(Script script, Clip clip, double probability) {
        return random.nextDouble() < probability && repertoire.has(clip) ? script.act(clip, 1) : script;
    }

    private Script stroll(Script script, Direction first) {
        if (!script.canWalk()) {
            return script.idle(between(2, 4));
        }
        Direction direction = first;
        double speedFactor = repertoire.runs() && random.nextDouble() < 0.2 * traits.restless() ? 2 : 1;
        for (int leg = 0; leg < MAX_LEGS && !script.walk(direction, between(1_000, 6_000), speedFactor); leg++) {
            direction = opposite(direction);
        }
        return script.idle(between(1, 3));
    }

    private static Direction opposite(Direction direction) {
        return direction == Direction.RIGHT ? Direction.LEFT : Direction.RIGHT;
    }

    private Script investigate(Script script, double focus) {
        if (script.canWalk()) {
            double reach = 5 * script.speed();
            double goal = Math.max(script.position() - reach, Math.min(script.position() + reach, focus));
            script.walkTo(Math.max(0, Math.min(script.range(), goal)), 1);
        }
        return reactions.lookToward(script, focus).idle(1);
    }

    /**
     * A pet with high attachment runs at once. One with low attachment starts late, walks slower, and may stop on the way.
     */
    private Script hurry(Script script) {
        double aloofness = 1 - traits.attachment();
        double distance = script.range() - script.position();
        double speedFactor = Math.max(1, Math.min(MAX_SPEED_FACTOR, distance / script.speed() / (3.5 + 4 * aloofness)));
        script.pause(Math.round(1_200 * aloofness));
        if (distance > 6 * traits.stride() && random.nextDouble() < aloofness) {
            double halfWay = Math.round(distance / 2 / traits.stride()) * traits.stride();
            script.walkTo(script.position() + halfWay, speedFactor)
                    .face(Direction.DOWN_RIGHT)
                    .pause(600);
        }
        return script.walkTo(script.range(), speedFactor)
                .face(Direction.DOWN)
                .countingAs(State.WATCH)
                .pause(1);
    }

    /**
     * Both pets take the same time to reach the border, so neither needs to know where the other is.
     */
    public Script meet(Encounter encounter, Direction side, Script script) {
        Direction toward = side == Direction.LEFT ? Direction.DOWN_LEFT : Direction.DOWN_RIGHT;
        if (encounter == Encounter.MAKE_WAY) {
            boolean inTheWay = script.canWalk() && script.position() < traits.stride();
            return (inTheWay ? script.walkTo(Math.min(script.range(), 2 * traits.stride()), 1.5) : script)
                    .gaze(toward, 1_200);
        }
        if (encounter == Encounter.WATCH) {
            return script.gaze(toward, 2_500);
        } else if (encounter == Encounter.CHASE) {
            return chase(script, side);
        }
        if (script.canWalk()) {
            double border = side == Direction.LEFT ? 0 : script.range();
            script.walkTo(border, Math.max(1, Math.abs(border - script.position()) / script.speed() / MEETING_SECONDS));
        }
        script.gaze(toward, 1);
        script.gaze(toward, (MEETING_SECONDS + 2) * 1_000L - script.millis());
        return encounter == Encounter.NAP && repertoire.has(Clip.SLEEP)
                ? script.sleep(between(55_000, 65_000)).wake()
                : reactions.greet(script).gaze(toward, between(900, 1_600));
    }

    /** Both pets run the same way at the same time, so the one behind seems to chase the other. Then they turn round. */
    private Script chase(Script script, Direction side) {
        for (int leg = 1; leg <= CHASE_LEGS && script.canWalk(); leg++) {
            double reach = Math.min(script.range(), CHASE_COLUMNS);
            double goal = (side == Direction.LEFT ? 0 : script.range() - reach) + (leg % 2 == 1 ? reach : 0);
            script.walkTo(goal, Math.max(1.5, Math.abs(goal - script.position()) / script.speed() / CHASE_LEG_SECONDS));
            script.pause(leg * (CHASE_LEG_SECONDS * 1_000L + 400) - script.millis());
        }
        return reactions.beckon(script);
    }

    private Script nap(Script script) {
        if (random.nextDouble() < 0.7) {
            repertoire.firstOf(Clip.LOOK_UP, Clip.DEEP_BREATH).ifPresent(yawn -> script.act(yawn, 1));
        }
        return script.sleep(between(20_000, 90_000)).wake();
    }

    private Script lookAround(Script script) {
        script.face(Direction.DOWN);
        int side = random.nextBoolean() ? 1 : -1;
        for (int glances = between(2, 3); glances > 0; glances--) {
            script.gaze(Direction.ofRow(side * between(1, 2)), between(900, 1_800));
            side = -side;
        }
        return script.face(Direction.DOWN);
    }

    private int between(int min, int max) {
        return random.nextInt(min, max + 1);
    }
}
