package bandmate.pet.routine;

import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Move;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Timing;
import bandmate.pet.model.Traits;
import java.util.random.RandomGenerator;

/**
 * Scripts each task and each outcome. A stretch of work is a few motions in random order, using clips that nearly every sprite has. Traits change it: a fast pet works faster, a hot-tempered one attacks more, a curious one looks up, a restless one paces, and a sleepy one takes breaks.
 */
public final class WorkRoutines {
    /**
     * How many columns a working pet may move from its place. Its picture has that much padding, so the picture does not move.
     */
    public static final double PACING_COLUMNS = 3;

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator random;
    private final Stunts stunts;

    public WorkRoutines(Repertoire repertoire, Traits traits, RandomGenerator random, Stunts stunts) {
        this.stunts = stunts;
        this.repertoire = repertoire;
        this.traits = traits;
        this.random = random;
    }

    public Script work(Task task, Script script) {
        script.countingAs(State.WATCH);
        if (script.canWalk()) {
            script.walkTo(script.range(), 1);
        }
        switch (task) {
            case THINKING -> think(script);
            case READING -> read(script);
            case EDITING -> edit(script);
            case RUNNING -> run(script);
            case BROWSING -> browse(script);
            case DELEGATING -> delegate(script);
            case COMPACTING -> sweep(script);
        }
        return happens(0.12 * traits.sleepiness()) ? takeABreak(script) : script;
    }

    private void think(Script script) {
        if (script.canWalk() && happens(0.3 + 0.2 * traits.restless())) {
            script.walkTo(Math.max(0, script.range() - PACING_COLUMNS), 0.7).face(Direction.DOWN_LEFT);
            stand(script, 500).walkTo(script.range(), 0.7);
        } else if (random.nextBoolean()) {
            motion(script, 320, varied(2_200), Clip.CHARGE);
        } else {
            hold(script, varied(2_600), Clip.SIT, Clip.LOOK_UP, Clip.CHARGE);
        }
        lookAside(script, varied(1_300)).withPropFrameMillis(650);
        stand(script, varied(800));
    }

    private void read(Script script) {
        long page = varied(2_400);
        (repertoire.firstForWork(Clip.SIT, Clip.LOOK_UP).isPresent()
                        ? hold(script, page, Clip.SIT, Clip.LOOK_UP)
                        : script.holdTurn(Direction.DOWN, page))
                .withPropFrameMillis(page - 400);
        if (happens(0.3 * traits.curiosity())) {
            once(script, Clip.NOD, Clip.LOOK_UP, Clip.HOP);
        }
        page = varied(1_600);
        stand(script, page).withPropFrameMillis(page - 400);
    }

    private void edit(Script script) {
        motion(script, 200, varied(1_600), Clip.PULL, Clip.CHARGE).withPropFrameMillis(200);
        for (int strikes = happens(0.3 + 0.4 * traits.temper()) ? random.nextInt(1, 3) : 0; strikes > 0; strikes--) {
            if (random.nextBoolean() || !stunts.flourish(script, Move.Form.BLOW)) {
                once(script, Clip.ATTACK, Clip.HOP);
            }
        }
        script.gaze(Direction.DOWN_RIGHT, varied(900)).withPropFrameMillis(220);
    }

    private void run(Script script) {
        march(script, Direction.RIGHT, 130, varied(2_000)).withPropFrameMillis(520);
        script.gaze(Direction.DOWN_RIGHT, varied(1_100)).withPropFrameMillis(520);
        if (happens(0.25 * traits.restless())) {
            once(script, Clip.HOP);
        } else if (!happens(0.3) || !stunts.flourish(script, Move.Form.SHOT)) {
            motion(script, 260, varied(1_300), Clip.CHARGE).withPropFrameMillis(520);
        }
    }

    private void browse(Script script) {
        script.gaze(Direction.DOWN_RIGHT, varied(1_500)).withPropFrameMillis(450);
        hold(script, varied(1_200), Clip.LOOK_UP, Clip.CHARGE).withPropFrameMillis(450);
        if (happens(0.4 * traits.curiosity())) {
            once(lookAside(script, varied(700)), Clip.HOP);
        }
    }

    private void delegate(Script script) {
        if (!stunts.flourish(script, Move.Form.SHOT)) {
            once(script, random.nextBoolean() ? Clip.HOP : Clip.ATTACK, Clip.HOP);
        }
        march(script, Direction.DOWN, 300, varied(1_500));
        lookAside(script, varied(1_600));
        hold(script, varied(1_200), Clip.CHARGE).withPropFrameMillis(400);
    }

    private void sweep(Script script) {
        march(script, Direction.DOWN_RIGHT, 220, varied(2_200));
        if (happens(0.4 * traits.temper())) {
            once(script, Clip.ATTACK);
        }
        motion(script, 260, varied(1_000), Clip.PULL, Clip.CHARGE).withPropFrameMillis(260);
    }

    private Script takeABreak(Script script) {
        return stand(
                happens(0.4) && stunts.flourish(script, Move.Form.AURA)
                        ? script
                        : once(script, Clip.DEEP_BREATH, Clip.NOD),
                varied(1_200));
    }

    /**
     * The pet poses beside its flag, or slumps after a failure, and moves now and then.
     */
    public Script showOutcome(Outcome outcome, Script script) {
        script.face(Direction.DOWN).countingAs(State.IDLE);
        if (outcome == Outcome.DONE) {
            return hold(script, varied(7_000), Clip.POSE, Clip.CHARGE)
                    .withPropFrameMillis(900)
                    .idle(1);
        }
        boolean getsUpAgain = !repertoire.has(Clip.LAYING)
                && repertoire.has(Clip.HURT)
                && repertoire.timing(Clip.HURT).frames() > 4;
        return (getsUpAgain
                        ? motion(script, 700, varied(12_000), Clip.HURT)
                        : hold(script, varied(12_000), Clip.LAYING, Clip.HURT))
                .pause(varied(900));
    }

    private Script stand(Script script, long millis) {
        return script.pause(millis)
                .withPropFrameMillis(repertoire.timing(Clip.IDLE).frames() > 4 ? 0 : 700);
    }

    private Script lookAside(Script script, long millis) {
        return script.holdTurn(random.nextBoolean() ? Direction.DOWN_LEFT : Direction.DOWN_RIGHT, millis);
    }

    private Script march(Script script, Direction direction, long frameMillis, long millis) {
        return repertoire.walks()
                ? script.loop(Clip.WALK, direction, rate(Clip.WALK, frameMillis), millis)
                : motion(script, frameMillis, millis, Clip.PULL);
    }

    /**
     * Loops the first of these clips that the sprite has.
     */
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

    /**
     * Holds the clip's last frame. Charge is held on its first frame instead, because on some sprites it ends in mid-motion.
     */
    private Script hold(Script script, long millis, Clip... wanted) {
        Clip clip = repertoire.firstForWork(wanted).orElse(Clip.IDLE);
        return clip == Clip.CHARGE || clip == Clip.IDLE
                ? script.loop(clip, Direction.DOWN, clip == Clip.IDLE ? 0.5 : 0, millis)
                : script.hold(clip, Math.max(0, millis - repertoire.timing(clip).millis()));
    }

    /**
     * Slows a clip to about this frame time. The games' clips run at up to 30 frames a second, which is distracting and costly.
     */
    private double rate(Clip clip, long frameMillis) {
        Timing timing = repertoire.timing(clip);
        return Math.min(1.5, traits.pace() * timing.millis() / timing.frames() / frameMillis);
    }

    private long varied(long millis) {
        return Math.round(millis * random.nextDouble(0.65, 1.45) / traits.pace());
    }

    private boolean happens(double probability) {
        return random.nextDouble() < probability;
    }
}
