package bandmate.behaviour;

import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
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

    /** After this the pet goes back to its own life, and only its flag tells the outcome. */
    private static final long OUTCOME_POSE_MILLIS = Duration.ofMinutes(5).toMillis();

    private static final long SPARKLE_INTERVAL = Duration.ofMinutes(15).toMillis();
    private static final long BREATH_MILLIS = 150;
    private static final double TREAT_DISTANCE = 8;
    private static final double FULL_TEMPO = 0.7;

    /** It stands still for this long while an evolution is shown. */
    public static final long EVOLVING_MILLIS = 4_400;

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
    private final WorkRoutines work;
    private final Observer observer;
    private final Signs signs = new Signs();
    private final Companions companions = new Companions();
    private TaskTrack task = new TaskTrack();
    private Deque<Step> upcoming = new ArrayDeque<>();
    private Step step;
    private Motive motive = Motive.OWN;
    private Activity activity = Activity.IDLE;
    private Outcome outcome = Outcome.NONE;
    private Treat treat = Treat.NONE;
    private boolean confined;
    private double range;
    private boolean calm;

    private long now;
    private long stepBegan;
    private long nextWince;
    private long nextSparkles;
    private long posesUntil;
    private Moment reported;

    /** The pet starts at the left end of its range, facing the viewer. */
    public Pet(Nature nature, Vitals vitals, long seed, LongFunction<LocalTime> timeOfDay, Observer observer) {
        RandomGenerator chance = new SplittableRandom(seed);
        this.nature = nature;
        this.observer = observer;
        this.mind = new Mind(nature, vitals, chance, timeOfDay);
        this.reactions = new Reactions(nature.repertoire(), nature.traits(), chance);
        this.routines = new Routines(nature.repertoire(), nature.traits(), chance, reactions);
        this.work = new WorkRoutines(nature.repertoire(), nature.traits(), chance);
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
        companions.advanceTo(now, step.state() == State.WALK);
    }

    private long nextEvent() {
        return Math.max(
                now, Math.min(Math.min(stepBegan + step.millis(), mind.emotion().nextChange()), task.nextChange(now)));
    }

    private void catchUp() {
        mind.passTo(now, step.effort(), activity);
    }

    private void finishStep() {
        boolean comesOrStays = step.state() == State.WALK || step.state() == State.WATCH;
        if (step.state() == State.WATCH && worksAlongside() && !upcoming.isEmpty()) {
            begin(upcoming.remove());
        } else if (activity == Activity.WORKING && comesOrStays && script().isAtAgent()) {
            watch();
        } else if (!upcoming.isEmpty()) {
            begin(upcoming.remove());
        } else if (activity == Activity.WAITING) {
            play(script().face(Direction.DOWN).idle(1), Motive.AGENT);
        } else if (outcome != Outcome.NONE && now < posesUntil && !calm) {
            play(work.showOutcome(outcome, script()), Motive.AGENT);
        } else {
            choose();
        }
    }

    private boolean worksAlongside() {
        return nature.brain().feels() && !calm;
    }

    private void watch() {
        play(
                worksAlongside()
                        ? work.work(task.shown(), step.state() == State.WALK ? script().face(Direction.DOWN) : script())
                        : script().watch(),
                Motive.AGENT);
    }

    private void choose() {
        Script script = script();
        boolean working = activity == Activity.WORKING;
        Choice choice = calm && working
                ? Choice.WATCH
                : mind.choose(
                        working, script.isAtAgent() || (worksAlongside() && position() >= range - WorkRoutines.PACING));
        observer.chose(choice);
        if (choice == Choice.WATCH) {
            watch();
            return;
        }
        play(
                routines.write(choice, script, mind.feelings().focus(range)),
                choice == Choice.HURRY ? Motive.AGENT : Motive.OWN);
    }

    /** Follows what the agent is doing. */
    public void follow(AgentSnapshot agent) {
        Outcome newOutcome = nature.brain().feels() ? agent.outcome() : Outcome.NONE;
        boolean changed = agent.activity() != activity || newOutcome != outcome;
        if (changed) {
            catchUp();
            activity = agent.activity();
            outcome = newOutcome;
            posesUntil = now + OUTCOME_POSE_MILLIS;
            task = new TaskTrack();
            if (activity == Activity.WAITING) {
                react(reactions::beckon);
            } else if (motive == Motive.AGENT
                    || (motive == Motive.OWN && activity == Activity.WORKING && isAttentive())) {
                interrupt(UnaryOperator.identity(), Motive.OWN);
            }
        }
        task.follow(agent.task(), now);
        companions.follow(nature.brain().feels() ? agent.subagents() : Map.of());
        companions.advanceTo(now, step.state() == State.WALK);
        if (changed) {
            settle();
        } else {
            settleTask();
            report();
        }
    }

    /** The agent, or with an id that subagent, has called a tool for this task. The call may be over already. */
    public void glimpse(Task called, String subagent) {
        if (subagent.isEmpty()) {
            task.glimpse(called, now);
            settleTask();
            report();
        } else {
            companions.glimpse(subagent, called, now);
        }
    }

    public void noticeFailureOf(String subagent) {
        companions.fail(subagent);
    }

    /** Whether it is free to heed a neighbour. */
    public boolean isSociable() {
        return worksAlongside()
                && activity == Activity.IDLE
                && motive == Motive.OWN
                && step.state() != State.SLEEP
                && step.state() != State.WAKE;
    }

    public void meet(Encounter encounter, Direction side) {
        catchUp();
        interrupt(script -> routines.meet(encounter, side, script), Motive.OWN);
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
            case LONG_TURN_DONE -> celebrateLongTurn();
            case END -> reactIf(!asleep, reactions::greet);
            case FAILED -> wince(asleep);
            case TURN_FAILED -> react(reactions::wince);
            case POKE -> react(script -> reactions.poked(script, mind.snapshot()));
            case STROKE -> react(script -> reactions.stroked(script, mind.snapshot()));
            case FEED -> feed();
            case LEVEL_UP -> {
                reactIf(!asleep && motive != Motive.REACTION, reactions::celebrate);
                signs.showSparkles(now);
            }
            case EVOLVED -> react(script -> reactions.rejoice(script.gaze(Direction.DOWN, EVOLVING_MILLIS)));
            case NEW_TOOL, SUBAGENT, STIRRING -> {}
        }
        if (cue.isFromUser() && mind.feelings().welcome()) {
            reactIf(cue != Cue.FEED, reactions::rejoice);
            signs.showHeart(now);
        }
        // A calm pet does not move, so a heart is its only answer.
        boolean pleased =
                cue == Cue.STROKE || (calm && (cue == Cue.POKE || cue == Cue.DONE || cue == Cue.LONG_TURN_DONE));
        if (pleased && mind.snapshot().annoyance() < 20) {
            signs.showHeart(now);
        }
        settle();
    }

    /** The berry falls toward the middle of the band, or at its feet if it has to stay. */
    private void feed() {
        boolean goes = script().canWalk() && !confined && activity != Activity.WAITING;
        double spot = !goes
                ? position()
                : Math.max(0, Math.min(range, position() + Math.copySign(TREAT_DISTANCE, range / 2 - position())));
        long begins = step.state() == State.WAKE ? stepBegan + step.millis() : now;
        react(script -> {
            long reached = begins + reactions.goToTreat(script, spot).millis();
            treat = new Treat(spot, reached, begins + reactions.eat(script).millis());
            return reactions.greet(script);
        });
    }

    private void celebrateLongTurn() {
        react(nature.brain().feels() ? reactions::rejoice : reactions::celebrate);
        if (worksAlongside() && now >= nextSparkles) {
            nextSparkles = now + SPARKLE_INTERVAL;
            signs.showSparkles(now);
        }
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

    /** The user has been away for this long, unknown to the pet. */
    public void beAway(Duration away) {
        mind.feelings().beAway(away.toMillis());
    }

    public void setLowBattery(boolean low) {
        mind.feelings().setLowBattery(low);
    }

    /** While its agent is nearly full, the pet sweats and plods. */
    public void setFull(boolean nowFull) {
        signs.setFull(nowFull);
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
                    && position() >= range - WorkRoutines.PACING
                    && nature.repertoire().walks();
            range = newRange;
            moveTo(watching && !calm ? range : position());
        }
    }

    /** A confined pet has no room beyond its own picture. */
    public void setConfined(boolean nowConfined) {
        confined = nowConfined;
    }

    /** Puts it at the right end, unless it is only pacing there. */
    public void holdAtAgent() {
        if (position() < range - (step.state() == State.WATCH ? WorkRoutines.PACING : 0)) {
            moveTo(range);
        }
    }

    /** Puts the pet there at once, as when it takes over from another. */
    public void moveTo(double position) {
        double kept = Math.max(0, Math.min(range, position));
        boolean walkPlanned = step.state() == State.WALK || step.moves();
        Deque<Step> moved = new ArrayDeque<>();
        for (Step planned : upcoming) {
            walkPlanned |= planned.state() == State.WALK || planned.moves();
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
        treat = Treat.NONE;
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
        double tempo = calm ? 0 : mind.tempo() * (signs.isFull() ? FULL_TEMPO : 1);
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
        settleTask();
        if (mind.settleEmotion(step.state() == State.SLEEP) && nature.brain().feels()) {
            report();
            showEmotion();
        }
        report();
    }

    private void settleTask() {
        if (activity == Activity.WORKING && task.steer(now)) {
            if (nature.brain().feels() && (task.shown() == Task.READING || task.shown() == Task.BROWSING)) {
                catchUp();
                mind.feelings().takeInterest();
            }
            if (step.state() == State.WATCH && worksAlongside()) {
                catchUp();
                watch();
            }
        }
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
        return new Moment(now, step.state(), step.clip(), (int) position(), activity, emotion(), task());
    }

    public Pose pose() {
        int frame = step.rate() == 0 ? 0 : step.frameAfter(now - stepBegan, timing());
        Prop prop = prop();
        return new Pose(
                step.clip(),
                step.facing(),
                frame,
                position(),
                signs.at(now, activity, emoteOfMood(prop)),
                prop,
                propFrame(prop));
    }

    private int propFrame(Prop prop) {
        return prop == Prop.NONE
                ? 0
                : prop == Prop.BERRY ? treat.frameAt(now) : step.propFrameAfter(now - stepBegan, timing());
    }

    /** Where a berry lies that it has yet to reach. */
    public OptionalDouble treatPosition() {
        return now < treat.reachedAt() ? OptionalDouble.of(treat.position()) : OptionalDouble.empty();
    }

    private Prop prop() {
        if (treat.isBeingEaten(now)) {
            return Prop.BERRY;
        }
        return activity == Activity.WORKING && nature.brain().feels() ? Prop.of(task.shown()) : Prop.of(outcome);
    }

    /** A prop says more than a mood. A brain that feels keeps sparkles for a long turn. */
    private Emote emoteOfMood(Prop prop) {
        Emote emote = Emote.of(emotion(), step.state());
        boolean shows = emote == Emote.EXCITED ? !nature.brain().feels() : emote == Emote.ANNOYED || prop == Prop.NONE;
        return shows && !(emote == Emote.CURIOUS && activity == Activity.WORKING) ? emote : Emote.NONE;
    }

    public List<CompanionPose> companions() {
        return companions.poses(now, calm);
    }

    /** With a companion or without. */
    public int subagents() {
        return companions.count();
    }

    /** When a pose next changes in anything but its position. */
    public long nextFrame() {
        long frameEnd = step.rate() == 0 ? Long.MAX_VALUE : stepBegan + step.frameEndAfter(now - stepBegan, timing());
        long propEnd = Math.min(stepBegan + step.propFrameEndAfter(now - stepBegan), treat.nextChange(now));
        long own = Math.min(Math.min(frameEnd, propEnd), Math.min(nextEvent(), signs.nextChange(now)));
        return companions.nextFrame(now, calm, own);
    }

    /** The one on show, while the agent works. */
    public Optional<Task> task() {
        return activity == Activity.WORKING ? Optional.of(task.shown()) : Optional.empty();
    }

    public boolean isMoving() {
        return step.moves();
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
