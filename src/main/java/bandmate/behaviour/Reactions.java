package bandmate.behaviour;

import java.util.random.RandomGenerator;

/**
 * Scripts the pet's reaction to a cue or a sudden emotion, using the first suitable clip that its sprite has.
 */
final class Reactions {
    /**
     * Shorter clips are held for this long, so that the user can notice them.
     */
    private static final long MIN_REACTION_MILLIS = 500;

    private static final long EATING_MILLIS = 2_700;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator random;

    Reactions(Repertoire repertoire, Traits traits, RandomGenerator random) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.random = random;
    }

    Script greet(Script script) {
        return once(script, Clip.NOD, Clip.POSE, Clip.HOP);
    }

    Script perkUp(Script script) {
        return once(script, Clip.LOOK_UP, Clip.NOD);
    }

    /** It has no hop, since that is how a pet beckons for its own agent. */
    Script lookAround(Script script) {
        return perkUp(script)
                .gaze(Direction.DOWN_LEFT, 600)
                .gaze(Direction.DOWN_RIGHT, 600)
                .face(Direction.DOWN);
    }

    Script celebrate(Script script) {
        if (repertoire.has(Clip.POSE)) {
            return script.hold(Clip.POSE, MIN_REACTION_MILLIS);
        }
        return repertoire.has(Clip.HOP) ? script.act(Clip.HOP, 2) : shakeHead(script);
    }

    /**
     * A bigger celebration, for a long turn, an evolution, or the user's return after a long absence.
     */
    Script rejoice(Script script) {
        if (repertoire.has(Clip.HOP)) {
            script.act(Clip.HOP, 2);
        }
        repertoire.firstOf(Clip.TUMBLE, Clip.CHARGE).ifPresent(flourish -> script.act(flourish, 1));
        return celebrate(shakeHead(script));
    }

    /**
     * The pet looks at the berry, and walks to it.
     */
    Script goToTreat(Script script, double position) {
        return position == script.position()
                ? script.face(Direction.DOWN)
                : lookToward(script, position).walkTo(position, 1.5).face(Direction.DOWN);
    }

    /**
     * A pet with no Eat clip bobs over the berry.
     */
    Script eat(Script script) {
        if (script.isStill()) {
            return script.pause(EATING_MILLIS);
        } else if (repertoire.has(Clip.EAT)) {
            return script.act(Clip.EAT, (int)
                    Math.max(1, EATING_MILLIS / repertoire.timing(Clip.EAT).millis()));
        }
        return script.loop(repertoire.walks() ? Clip.WALK : Clip.IDLE, Direction.DOWN, 0.8, EATING_MILLIS);
    }

    Script wince(Script script) {
        return once(script, Clip.CRINGE, Clip.HURT);
    }

    Script beckon(Script script) {
        return repertoire.has(Clip.HOP) ? script.act(Clip.HOP, 1) : script.face(Direction.DOWN);
    }

    Script poked(Script script, FeelingsSnapshot feelings) {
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

    Script stroked(Script script, FeelingsSnapshot feelings) {
        return switch (feelings.emotion()) {
            case ANNOYED -> shakeHead(script);
            case EXCITED, LONELY -> celebrate(script);
            default -> greet(script);
        };
    }

    Script startle(Script script) {
        return beckon(script).gaze(Direction.DOWN, 800);
    }

    Script shakeHead(Script script) {
        script.face(Direction.DOWN);
        for (int shake = 0; shake < 2; shake++) {
            script.gaze(Direction.DOWN_LEFT, 90).gaze(Direction.DOWN_RIGHT, 90);
        }
        return script.face(Direction.DOWN);
    }

    Script lookToward(Script script, double focus) {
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
