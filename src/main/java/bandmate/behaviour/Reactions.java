package bandmate.behaviour;

import java.util.random.RandomGenerator;

/** How the pet answers a cue or a sudden emotion, with the first clip that its sheet has. */
final class Reactions {
    /** The briefest clips are over before the eye has found them. */
    private static final long READABLE_MILLIS = 500;

    private static final long EATING_MILLIS = 2_700;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator chance;

    Reactions(Repertoire repertoire, Traits traits, RandomGenerator chance) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.chance = chance;
    }

    /** Hello, and goodbye too. */
    Script greet(Script script) {
        return once(script, Clip.NOD, Clip.POSE, Clip.HOP);
    }

    Script perkUp(Script script) {
        return once(script, Clip.LOOK_UP, Clip.NOD);
    }

    Script celebrate(Script script) {
        if (repertoire.has(Clip.POSE)) {
            return script.hold(Clip.POSE, READABLE_MILLIS);
        }
        return repertoire.has(Clip.HOP) ? script.act(Clip.HOP, 2) : shakeHead(script);
    }

    /** For a long turn, and for a user who has been long away. */
    Script rejoice(Script script) {
        if (repertoire.has(Clip.HOP)) {
            script.act(Clip.HOP, 2);
        }
        repertoire.firstOf(Clip.TUMBLE, Clip.CHARGE).ifPresent(flourish -> script.act(flourish, 1));
        return celebrate(shakeHead(script));
    }

    /** It sees the berry that lies there, and goes to it. */
    Script goToTreat(Script script, double position) {
        return position == script.position()
                ? script.face(Direction.DOWN)
                : lookToward(script, position).walkTo(position, 1.5).face(Direction.DOWN);
    }

    /** With no clip for it, it bobs over the berry. */
    Script eat(Script script) {
        if (script.isStill() || repertoire.has(Clip.EAT)) {
            return script.isStill()
                    ? script.pause(EATING_MILLIS)
                    : script.act(Clip.EAT, (int) Math.max(
                            1, EATING_MILLIS / repertoire.timing(Clip.EAT).millis()));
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
        boolean strikes = chance.nextDouble() < traits.temper() * (0.2 + feelings.annoyance() / 100);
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
        Direction way = focus > script.position() ? Direction.DOWN_RIGHT : Direction.DOWN_LEFT;
        return script.face(Direction.DOWN).gaze(way, 1_200);
    }

    private Script once(Script script, Clip... wanted) {
        return repertoire
                .firstOf(wanted)
                .map(clip -> script.hold(
                        clip,
                        Math.max(0, READABLE_MILLIS - repertoire.timing(clip).millis())))
                .orElseGet(() -> script.gaze(Direction.DOWN, READABLE_MILLIS));
    }
}
