package bandmate.behaviour;

import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/**
 * One life, on a clock of milliseconds that starts at 0 and that the caller advances. The same seed and the same cues
 * at the same times give the same life, however often it is advanced or looked at.
 */
public final class Pet {
    private static final long LONGEST_LIVED_GAP = Duration.ofMinutes(10).toMillis();
    private static final long WINCE_INTERVAL = 30_000;
    private static final long HEART_MILLIS = 1_800;
    private static final long BREATH_MILLIS = 150;
    private static final double FULL_TEMPO = 0.7;

    /** Why the current script runs, which decides what may cut it short. */
    private enum Motive {
        OWN,
        REACTION,
        AGENT
    }

    private final Nature nature;
    private final Mind mind;
    private final Reactions reactions;
    private final Routines routines;
    private final Observer observer;
    private Deque<Step> upcoming = new ArrayDeque<>();
    private Step step;
    private Motive motive = Motive.OWN;
    private Activity activity = Activity.IDLE;
    private double range;
    private boolean calm;
    private boolean full;
    private long now;
    private long stepBegan;
    private long nextWince;
    private long heartUntil;
    private Moment reported;

    /** The pet starts at the left end of its range, facing the viewer. */
    public Pet(Nature nature, Vitals vitals, long seed, LongFunction<LocalTime> timeOfDay, Observer observer) {
        RandomGenerator chance = new SplittableRandom(seed);
        this.nature = nature;
        this.observer = observer;
        this.mind = new Mind(nature, vitals, chance, timeOfDay);
        this.reactions = new Reactions(nature.repertoire(), nature.traits(), chance);
        this.routines = new Routines(nature.repertoire(), nature.traits(), chance, reactions);
        this.step = new Script(nature.repertoire(), nature.traits(), 0, 1, Direction.DOWN, 0)
                .idle(1)
                .steps()
                .remove();
        this.reported = moment();
        observer.changed(reported);
    }

    /** Lives until then. A gap of over ten minutes, as after a laptop's sleep, is taken as rest and costs no work. */
    public void advanceTo(long time) {
        if (time - now > LONGEST_LIVED_GAP) {
            stepBegan += time - now;
            now = time;
            mind.restUntil(time);
        }
        for (long next = nextEvent(); next <= time; next = nextEvent()) {
            now = next;
            catchUp();
            if (now == stepBegan + step.millis()) {
                finishStep();
            }
            settle();
        }
        now = Math.max(now, time);
    }

    private long nextEvent() {
        return Math.max(now, Math.min(stepBegan + step.millis(), mind.emotion().nextChange()));
    }

    private void catchUp() {
        mind.passTo(now, step.effort(), activity);
    }

    private void finishStep() {
        boolean comesOrStays = step.state() == State.WALK || step.state() == State.WATCH;
        if (activity == Activity.WORKING && comesOrStays && script().isAtAgent()) {
            play(script().watch(), Motive.AGENT);
        } else if (!upcoming.isEmpty()) {
            begin(upcoming.remove());
        } else if (activity == Activity.WAITING) {
            play(script().face(Direction.DOWN).idle(1), Motive.AGENT);
        } else {
            choose();
        }
    }

    private void choose() {
        Script script = script();
        boolean working = activity == Activity.WORKING;
        Choice choice = calm && working ? Choice.WATCH : mind.choose(working, script.isAtAgent());
        observer.chose(choice);
        play(
                routines.write(choice, script, mind.feelings().focus(range)),
                choice == Choice.HURRY || choice == Choice.WATCH ? Motive.AGENT : Motive.OWN);
    }

    /** Follows what the agent is doing. */
    public void follow(Activity newActivity) {
        if (newActivity == activity) {
            return;
        }
        catchUp();
        activity = newActivity;
        if (activity == Activity.WAITING) {
            react(reactions::beckon);
        } else if (motive == Motive.AGENT || (motive == Motive.OWN && activity == Activity.WORKING && isAttentive())) {
            interrupt(UnaryOperator.identity(), Motive.OWN);
        }
        settle();
    }

    private boolean isAttentive() {
        return calm || nature.brain().feels();
    }

    public void notice(Cue cue) {
        catchUp();
        boolean asleep = step.state() == State.SLEEP;
        mind.feel(cue, asleep);
        switch (cue) {
            case START -> react(reactions::greet);
            case PROMPT -> react(reactions::perkUp);
            case DONE -> react(reactions::celebrate);
            case END -> reactIf(!asleep, reactions::greet);
            case FAILED -> wince(asleep);
            case TURN_FAILED -> react(reactions::wince);
            case POKE -> react(script -> reactions.poked(script, mind.snapshot()));
            case STROKE -> react(script -> reactions.stroked(script, mind.snapshot()));
            case NEW_TOOL, SUBAGENT, STIRRING -> {}
        }
        // A calm pet does not move, so a heart is its only answer.
        boolean pleased = cue == Cue.STROKE || (calm && (cue == Cue.POKE || cue == Cue.DONE));
        if (pleased && mind.snapshot().annoyance() < 20) {
            heartUntil = now + HEART_MILLIS;
        }
        settle();
    }

    private void wince(boolean asleep) {
        if (!asleep && now >= nextWince) {
            nextWince = now + WINCE_INTERVAL;
            react(reactions::wince);
        }
    }

    /** The pointer is over the band, at a position measured as the pet's own is. A sleeper does not see it. */
    public void seePointer(double position) {
        if (step.state() != State.SLEEP) {
            catchUp();
            boolean news = mind.feelings().seePointer(position);
            reactIf(
                    news && nature.brain().feels() && motive == Motive.OWN,
                    script -> reactions.lookToward(script, position));
            settle();
        }
    }

    /** Takes on vitals from time that the pet did not live through here. */
    public void restore(Vitals vitals) {
        catchUp();
        mind.restore(vitals);
        settle();
    }

    public void setLowBattery(boolean low) {
        mind.feelings().setLowBattery(low);
    }

    /** While its agent is nearly full, the pet sweats and plods. */
    public void setFull(boolean nowFull) {
        full = nowFull;
    }

    /** A calm pet stays where it is and holds one frame. */
    public void setCalm(boolean newCalm) {
        if (newCalm != calm) {
            catchUp();
            calm = newCalm;
            interrupt(UnaryOperator.identity(), Motive.OWN);
            settle();
        }
    }

    /** Sets the rightmost position. A pet that is watching keeps to the right end. */
    public void setRange(double newRange) {
        if (newRange != range) {
            boolean watching = step.state() == State.WATCH
                    && position() >= range
                    && nature.repertoire().walks();
            range = newRange;
            moveTo(watching && !calm ? range : position());
        }
    }

    /** Puts the pet there at once, as when it takes over from another. */
    public void moveTo(double position) {
        double kept = Math.max(0, Math.min(range, position));
        boolean walkPlanned = step.state() == State.WALK;
        Deque<Step> moved = new ArrayDeque<>();
        for (Step planned : upcoming) {
            walkPlanned |= planned.state() == State.WALK;
            moved.add(planned.at(kept));
        }
        step = step.at(kept);
        upcoming = moved;
        if (walkPlanned) {
            catchUp();
            interrupt(UnaryOperator.identity(), Motive.OWN);
            settle();
        }
    }

    private void reactIf(boolean condition, UnaryOperator<Script> reaction) {
        if (condition) {
            react(reaction);
        }
    }

    private void react(UnaryOperator<Script> reaction) {
        interrupt(reaction, Motive.REACTION);
    }

    /** Drops the current script for another. A sleeper wakes first, and a wake is never cut short. */
    private void interrupt(UnaryOperator<Script> writer, Motive newMotive) {
        Script script = writer.apply(step.state() == State.SLEEP ? script().wake() : script());
        if (activity == Activity.WORKING && isAttentive()) {
            script.pause(BREATH_MILLIS);
        } else {
            (calm ? script.face(Direction.DOWN) : script).idle(1);
        }
        if (step.state() == State.WAKE) {
            upcoming = script.steps();
            motive = newMotive;
        } else {
            play(script, newMotive);
        }
    }

    private Script script() {
        double tempo = calm ? 0 : mind.tempo() * (full ? FULL_TEMPO : 1);
        return new Script(nature.repertoire(), nature.traits(), range, tempo, step.facing(), position());
    }

    private void play(Script script, Motive newMotive) {
        upcoming = script.steps();
        motive = newMotive;
        begin(upcoming.remove());
    }

    private void begin(Step next) {
        step = next;
        stepBegan = now;
        if (next.state() == State.WAKE) {
            mind.drives().wake();
        }
    }

    /** Lets the emotion follow what has happened, and tells the observer of any change. */
    private void settle() {
        if (mind.settleEmotion(step.state() == State.SLEEP) && nature.brain().feels()) {
            report();
            showEmotion();
        }
        report();
    }

    private void showEmotion() {
        double focus = mind.feelings().focus(range);
        boolean free = activity == Activity.IDLE;
        switch (mind.emotion().shown()) {
            case STARTLED -> react(reactions::startle);
            case ANNOYED ->
                react(script -> free
                        ? routines.write(Choice.RETREAT, reactions.shakeHead(script), focus)
                        : reactions.shakeHead(script));
            case CURIOUS -> reactIf(free && motive == Motive.OWN, script -> reactions.lookToward(script, focus));
            default -> {}
        }
    }

    private void report() {
        Moment moment = moment();
        if (moment.differsFrom(reported)) {
            reported = moment;
            observer.changed(moment);
        }
    }

    private Moment moment() {
        return new Moment(now, step.state(), step.clip(), (int) position(), activity, emotion());
    }

    public Pose pose() {
        int frame = step.rate() == 0 ? 0 : step.frameAfter(now - stepBegan, timing());
        return new Pose(step.clip(), step.facing(), frame, position(), emote());
    }

    private Emote emote() {
        if (activity == Activity.WAITING) {
            return Emote.ALERT;
        } else if (now < heartUntil) {
            return Emote.HEART;
        }
        return full ? Emote.FULL : Emote.of(emotion(), step.state());
    }

    /** When the pose next changes in anything but its position. */
    public long nextFrame() {
        long frameEnd = step.rate() == 0 ? Long.MAX_VALUE : stepBegan + step.frameEndAfter(now - stepBegan, timing());
        return Math.min(Math.min(frameEnd, nextEvent()), now < heartUntil ? heartUntil : Long.MAX_VALUE);
    }

    private Timing timing() {
        return nature.repertoire().timing(step.clip());
    }

    public double position() {
        return step.positionAfter(now - stepBegan);
    }

    public Activity activity() {
        return activity;
    }

    public State state() {
        return step.state();
    }

    public Emotion emotion() {
        return mind.emotion().shown();
    }

    public FeelingsSnapshot feelings() {
        return mind.snapshot();
    }

    public Vitals vitals() {
        return mind.vitals();
    }
}
