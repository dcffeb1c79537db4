package bandmate.pet.routine;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;
import java.util.random.RandomGenerator;

/**
 * Scripts the pet's reaction to a cue or a sudden emotion, using the first suitable clip that its sprite has.
 */
public final class Reactions {
    /**
     * Shorter clips are held for this long, so that the user can notice them.
     */
    private static final long MIN_REACTION_MILLIS = 500;

    private static final long EATING_MILLIS = 2_700;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator random;

    public Reactions(Repertoire repertoire, Traits traits, RandomGenerator random) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.random = random;
    }

    public Script greet(Script script) {
        return once(script, Clip.NOD, Clip.POSE, Clip.HOP);
    }

    public Script perkUp(Script script) {
        return once(script, Clip.LOOK_UP, Clip.NOD);
    }

    /** It has no hop, since that is how a pet beckons for its own agent. */
    public Script lookAround(Script script) {
        return perkUp(script)
                .gaze(Direction.DOWN_LEFT, 600)
                .gaze(Direction.DOWN_RIGHT, 600)
                .face(Direction.DOWN);
    }

    public Script celebrate(Script script) {
        if (repertoire.has(Clip.POSE)) {
            return script.hold(Clip.POSE, MIN_REACTION_MILLIS);
        }
        return repertoire.has(Clip.HOP) ? script.act(Clip.HOP, 2) : shakeHead(script);
    }

    /**
     * A bigger celebration, for a long turn, an evolution, or the user's return after a long absence.
     */
    public Script rejoice(Script script) {
        if (repertoire.has(Clip.HOP)) {
            script.act(Clip.HOP, 2);
        }
        repertoire.firstOf(Clip.TUMBLE, Clip.CHARGE).ifPresent(flourish -> script.act(flourish, 1));
        return celebrate(shakeHead(script));
    }

    /**
     * The pet looks at the berry, and walks to it.
     */
    public Script goToTreat(Script script, double position) {
        return position == script.position()
                ? script.face(Direction.DOWN)
                : lookToward(script, position).walkTo(position, 1.5).face(Direction.DOWN);
    }

    /**
     * A pet with no Eat clip bobs over the berry.
     */
    public Script eat(Script script) {
        if (script.isStill()) {
            return script.pause(EATING_MILLIS);
        } else if (repertoire.has(Clip.EAT)) {
            return script.act(Clip.EAT, (int)
                    Math.max(1, EATING_MILLIS / repertoire.timing(Clip.EAT).millis()));
        }
        return script.loop(repertoire.walks() ? Clip.WALK : Clip.IDLE, Direction.DOWN, 0.8, EATING_MILLIS);
    }

    public Script wince(Script script) {
        return once(script, Clip.CRINGE, Clip.HURT);
    }

    public Script beckon(Script script) {
        return repertoire.has(Clip.HOP) ? script.act(Clip.HOP, 1) : script.face(Direction.DOWN);
    }

    public Script poked(Script script, FeelingsSnapshot feelings) {
        boolean strikes = random.nextDouble() < traits.temper() * (0.2 + feelings.annoyance() / 100);
        if (strikes || feelings.emotion() == Emotion.ANNOYED) {
            return once(script, Clip.ATTACK, Clip.HURT, Clip.HOP);
        }
        return switch (feelings.emotion()) {
            case SLEEPY, ASLEEP -> once(script, Clip.DEEP_BREATH, Clip.HURT, Clip.HOP);
            case STARTLED -> once(script, Clip.CRINGE, Clip.HURT, Clip.HOP);
            default -> once(script, Clip.HOP, Clip.NOD, Clip.ATTACK);
        };
    }

    public Script stroked(Script script, FeelingsSnapshot feelings) {
        return switch (feelings.emotion()) {
            case ANNOYED -> shakeHead(script);
            case EXCITED, LONELY -> celebrate(script);
            default -> greet(script);
        };
    }

    public Script startle(Script script) {
        return beckon(script).gaze(Direction.DOWN, 800);
    }

    public Script shakeHead(Script script) {
        script.face(Direction.DOWN);
        for (int shake = 0; shake < 2; shake++) {
            script.gaze(Direction.DOWN_LEFT, 90).gaze(Direction.DOWN_RIGHT, 90);
        }
        return script.face(Direction.DOWN);
    }

    public Script lookToward(Script script, double focus) {
        Direction direction = focus > script.position() ? Direction.DOWN_RIGHT : Direction.DOWN_LEFT;
        return script.face(Direction.DOWN).gaze(direction, 1_200);
    }

    private Script once(Script script, Clip... wanted) {
        return repertoire
                .firstOf(wanted)
                .map(clip -> script.hold(
                        clip,
                        Math.max(
                                0, MIN_REACTION_MILLIS - repertoire.timing(clip).millis())))
                .orElseGet(() -> script.gaze(Direction.DOWN, MIN_REACTION_MILLIS));
    }
}
