package bandmate.behaviour;

import java.util.random.RandomGenerator;

/**
 * What each task and each outcome looks like. A spell of work is a few motions in a chance order, from the clips that
 * nearly every sheet has. A fast pet works fast, a hot-tempered one attacks its work, a curious one looks up from it,
 * a restless one paces, and a sleepy one takes breaks.
 */
final class WorkRoutines {
    /** How many columns a working pet may stray from its place. Its picture has that much padding, and so stays put. */
    static final double PACING = 3;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator chance;

    WorkRoutines(Repertoire repertoire, Traits traits, RandomGenerator chance) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.chance = chance;
    }

    Script work(Task task, Script script) {
        script.countingAs(State.WATCH);
        if (script.canWalk()) {
            script.walkTo(script.range(), 1);
        }
        switch (task) {
            case THINKING -> think(script);
            case READING -> read(script);
            case EDITING -> write(script);
            case RUNNING -> run(script);
            case BROWSING -> browse(script);
            case DELEGATING -> call(script);
            case COMPACTING -> sweep(script);
        }
        return happens(0.12 * traits.sleepiness()) ? takeABreak(script) : script;
    }

    private void think(Script script) {
        if (script.canWalk() && happens(0.3 + 0.2 * traits.restless())) {
            script.walkTo(Math.max(0, script.range() - PACING), 0.7).face(Direction.DOWN_LEFT);
            stand(script, 500).walkTo(script.range(), 0.7);
        } else if (chance.nextBoolean()) {
            motion(script, 320, lasting(2_200), Clip.CHARGE);
        } else {
            hold(script, lasting(2_600), Clip.SIT, Clip.LOOK_UP, Clip.CHARGE);
        }
        lookAside(script, lasting(1_300)).withPropBeat(650);
        stand(script, lasting(800));
    }

    private void read(Script script) {
        long page = lasting(2_400);
        (repertoire.firstForWork(Clip.SIT, Clip.LOOK_UP).isPresent()
                        ? hold(script, page, Clip.SIT, Clip.LOOK_UP)
                        : script.holdTurn(Direction.DOWN, page))
                .withPropBeat(page - 400);
        if (happens(0.3 * traits.curiosity())) {
            once(script, Clip.NOD, Clip.LOOK_UP, Clip.HOP);
        }
        page = lasting(1_600);
        stand(script, page).withPropBeat(page - 400);
    }

    private void write(Script script) {
        motion(script, 200, lasting(1_600), Clip.PULL, Clip.CHARGE).withPropBeat(200);
        for (int blows = happens(0.3 + 0.4 * traits.temper()) ? chance.nextInt(1, 3) : 0; blows > 0; blows--) {
            once(script, Clip.ATTACK, Clip.HOP);
        }
        script.gaze(Direction.DOWN_RIGHT, lasting(900)).withPropBeat(220);
    }

    private void run(Script script) {
        march(script, Direction.RIGHT, 130, lasting(2_000)).withPropBeat(520);
        script.gaze(Direction.DOWN_RIGHT, lasting(1_100)).withPropBeat(520);
        if (happens(0.25 * traits.restless())) {
            once(script, Clip.HOP);
        } else {
            motion(script, 260, lasting(1_300), Clip.CHARGE).withPropBeat(520);
        }
    }

    private void browse(Script script) {
        script.gaze(Direction.DOWN_RIGHT, lasting(1_500)).withPropBeat(450);
        hold(script, lasting(1_200), Clip.LOOK_UP, Clip.CHARGE).withPropBeat(450);
        if (happens(0.4 * traits.curiosity())) {
            once(lookAside(script, lasting(700)), Clip.HOP);
        }
    }

    private void call(Script script) {
        once(script, chance.nextBoolean() ? Clip.HOP : Clip.ATTACK, Clip.HOP);
        march(script, Direction.DOWN, 300, lasting(1_500));
        lookAside(script, lasting(1_600));
        hold(script, lasting(1_200), Clip.CHARGE).withPropBeat(400);
    }

    private void sweep(Script script) {
        march(script, Direction.DOWN_RIGHT, 220, lasting(2_200));
        if (happens(0.4 * traits.temper())) {
            once(script, Clip.ATTACK);
        }
        motion(script, 260, lasting(1_000), Clip.PULL, Clip.CHARGE).withPropBeat(260);
    }

    private Script takeABreak(Script script) {
        return stand(once(script, Clip.DEEP_BREATH, Clip.NOD), lasting(1_200));
    }

    /** It stands proudly by its flag, or slumps, and stirs now and then. */
    Script showOutcome(Outcome outcome, Script script) {
        script.face(Direction.DOWN).countingAs(State.IDLE);
        if (outcome == Outcome.DONE) {
            return hold(script, lasting(7_000), Clip.POSE, Clip.CHARGE)
                    .withPropBeat(900)
                    .idle(1);
        }
        boolean getsUpAgain = !repertoire.has(Clip.LAYING)
                && repertoire.has(Clip.HURT)
                && repertoire.timing(Clip.HURT).frames() > 4;
        return (getsUpAgain
                        ? motion(script, 700, lasting(12_000), Clip.HURT)
                        : hold(script, lasting(12_000), Clip.LAYING, Clip.HURT))
                .pause(lasting(900));
    }

    private Script stand(Script script, long millis) {
        return script.pause(millis).withPropBeat(repertoire.timing(Clip.IDLE).frames() > 4 ? 0 : 700);
    }

    private Script lookAside(Script script, long millis) {
        return script.holdTurn(chance.nextBoolean() ? Direction.DOWN_LEFT : Direction.DOWN_RIGHT, millis);
    }

    private Script march(Script script, Direction way, long frameMillis, long millis) {
        return repertoire.walks()
                ? script.loop(Clip.WALK, way, rate(Clip.WALK, frameMillis), millis)
                : motion(script, frameMillis, millis, Clip.PULL);
    }

    /** Loops the first of these clips that the sheet has. */
    private Script motion(Script script, long frameMillis, long millis, Clip... wanted) {
        Clip clip = repertoire.firstForWork(wanted).orElse(Clip.IDLE);
        return script.loop(clip, Direction.DOWN, rate(clip, frameMillis), millis);
    }

    private Script once(Script script, Clip... wanted) {
        return repertoire
                .firstForWork(wanted)
                .map(clip -> {
                    double rate = rate(clip, 90);
                    return script.loop(clip, Direction.DOWN, rate, (long)
                            (repertoire.timing(clip).millis() / rate));
                })
                .orElseGet(() -> stand(script, 700));
    }

    /** Charge ends in a flourish on some sheets, so it is held on its first frame. Any other ends in its pose. */
    private Script hold(Script script, long millis, Clip... wanted) {
        Clip clip = repertoire.firstForWork(wanted).orElse(Clip.IDLE);
        return clip == Clip.CHARGE || clip == Clip.IDLE
                ? script.loop(clip, Direction.DOWN, clip == Clip.IDLE ? 0.5 : 0, millis)
                : script.hold(clip, Math.max(0, millis - repertoire.timing(clip).millis()));
    }

    /** The games' clips run at up to 30 frames a second, which is frantic beside one's work, and costly. */
    private double rate(Clip clip, long frameMillis) {
        Timing timing = repertoire.timing(clip);
        return Math.min(1.5, traits.pace() * timing.millis() / timing.frames() / frameMillis);
    }

    private long lasting(long millis) {
        return Math.round(millis * chance.nextDouble(0.65, 1.45) / traits.pace());
    }

    private boolean happens(double odds) {
        return chance.nextDouble() < odds;
    }
}
