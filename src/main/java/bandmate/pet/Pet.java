package bandmate.pet;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentSnapshot;
import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.brain.Choice;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Effect;
import bandmate.pet.model.Emote;
import bandmate.pet.model.EmoteSelector;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.Encounter;
import bandmate.pet.model.Face;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Move;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.model.State;
import bandmate.pet.model.Step;
import bandmate.pet.model.TaskDebouncer;
import bandmate.pet.model.Timing;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Treat;
import bandmate.pet.model.Vitals;
import bandmate.pet.routine.Fetch;
import bandmate.pet.routine.Reactions;
import bandmate.pet.routine.Routines;
import bandmate.pet.routine.Script;
import bandmate.pet.routine.Stunts;
import bandmate.pet.routine.WorkRoutines;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/**
 * The simulation of one pet, on a millisecond clock that starts at 0 and that the caller advances. The same seed and the same cues at the same times give the same behaviour, however often the pet is advanced or read.
 */
public final class Pet {
    private static final long MAX_SIMULATED_GAP = Duration.ofMinutes(10).toMillis();
    private static final long WINCE_INTERVAL = 30_000;

    /**
     * After this long the pet resumes its normal behaviour, and only its flag shows the outcome.
     */
    private static final long OUTCOME_POSE_MILLIS = Duration.ofMinutes(5).toMillis();

    private static final long PAINED_MILLIS = 2_500;
    private static final long REACTION_PAUSE_MILLIS = 150;
    private static final double TREAT_DISTANCE = 8;
    private static final double CONTEXT_FULL_TEMPO = 0.7;

    /**
     * The pet stands still for this long while the evolution animation plays.
     */
    public static final long EVOLVING_MILLIS = 6_100;

    /**
     * Why the current script is running, which decides what may interrupt it.
     */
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
    private final Stunts stunts;
    private final Observer observer;
    private final EmoteSelector emotes = new EmoteSelector();
    private final Companions companions = new Companions();
    private TaskDebouncer task = new TaskDebouncer();
    private Deque<Step> upcoming = new ArrayDeque<>();
    private Step step;
    private Motive motive = Motive.OWN;
    private Activity activity = Activity.IDLE;
    private Outcome outcome = Outcome.NONE;
    private Treat treat = Treat.NONE;
    private boolean confined;
    private boolean staysPut;
    private boolean wakeful;
    private double range;
    private double bodyColumns;
    private boolean calm;

    private long now;
    private long stepBegan;
    private long nextWince;
    private long painedUntil;
    private long playsUntil;
    private Optional<Effect> effect = Optional.empty();
    private long posesUntil;
    private Moment reported;

    /** The pet starts at the left end of its range, facing the viewer. */
    public Pet(Nature nature, Vitals vitals, long seed, LongFunction<LocalTime> timeOfDay, Observer observer) {
        RandomGenerator random = new SplittableRandom(seed);
        this.nature = nature;
        this.observer = observer;
        this.mind = new Mind(nature, vitals, random, timeOfDay);
        this.reactions = new Reactions(nature.repertoire(), nature.traits(), random);
        this.stunts = new Stunts(nature.repertoire(), nature.traits(), random);
        this.routines = new Routines(nature.repertoire(), nature.traits(), random, reactions, stunts);
        this.work = new WorkRoutines(nature.repertoire(), nature.traits(), random, stunts);
        this.step = new Script(nature.repertoire(), nature.traits(), 0, 0, 1, Direction.DOWN, 0)
                .idle(1)
                .steps()
                .remove();
        this.reported = moment();
        observer.changed(reported);
    }

    /**
     * Advances the simulation. A gap of over ten minutes, as after a laptop's sleep, is skipped and counted as rest.
     */
    public void advanceTo(long time) {
        if (time - now > MAX_SIMULATED_GAP) {
            stepBegan += time - now;
            now = time;
            mind.restUntil(time);
        }
        for (long next = nextEvent(); next <= time; next = nextEvent()) {
            now = next;
            advanceMind();
            if (now == stepBegan + step.millis()) {
                finishStep();
            }
            updateDisplay();
        }
        now = Math.max(now, time);
        companions.advanceTo(now, step.state() == State.WALK);
    }

    private long nextEvent() {
        return Math.max(
                now, Math.min(Math.min(stepBegan + step.millis(), mind.emotion().nextChange()), task.nextChange(now)));
    }

    private void advanceMind() {
        mind.advanceTo(now, step.effort(), activity);
    }

    private void finishStep() {
        boolean isWalkingOrWatching = step.state() == State.WALK || step.state() == State.WATCH;
        if (step.state() == State.WATCH && actsOutTasks() && !upcoming.isEmpty()) {
            begin(upcoming.remove());
        } else if (activity == Activity.WORKING && isWalkingOrWatching && script().isAtAgent()) {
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

    private boolean usesFeelings() {
        return nature.brain().usesFeelings();
    }

    private boolean actsOutTasks() {
        return usesFeelings() && !calm;
    }

    private void watch() {
        play(
                actsOutTasks()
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
                        working,
                        script.isAtAgent() || (actsOutTasks() && position() >= range - WorkRoutines.PACING_COLUMNS));
        choice = wakeful && (choice == Choice.SLEEP || choice == Choice.SHOW_OFF) ? Choice.IDLE : choice;
        observer.chose(choice);
        if (choice == Choice.WATCH) {
            watch();
            return;
        }
        play(
                routines.build(choice, script, mind.feelings().focus(range)),
                choice == Choice.HURRY ? Motive.AGENT : Motive.OWN);
    }

    /**
     * Updates the pet with its agent's current state.
     */
    public void follow(AgentSnapshot agent) {
        Outcome newOutcome = usesFeelings() ? agent.outcome() : Outcome.NONE;
        boolean changed = agent.activity() != activity || newOutcome != outcome;
        if (changed) {
            advanceMind();
            activity = agent.activity();
            outcome = newOutcome;
            posesUntil = now + OUTCOME_POSE_MILLIS;
            task = new TaskDebouncer();
            if (activity == Activity.WAITING) {
                react(reactions::beckon);
            } else if (motive == Motive.AGENT
                    || (motive == Motive.OWN && activity == Activity.WORKING && respondsToWork())) {
                abandonScript();
            }
        }
        task.follow(agent.task(), now);
        companions.follow(usesFeelings() ? agent.subagents() : Map.of());
        companions.advanceTo(now, step.state() == State.WALK);
        if (changed) {
            updateDisplay();
        } else {
            updateTask();
            report();
        }
    }

    /**
     * Shows a tool call, which may have ended already. {@code subagent} is the caller's id, or empty for the agent itself.
     */
    public void noticeToolCall(Task called, String subagent) {
        if (subagent.isEmpty()) {
            task.recordToolCall(called, now);
            updateTask();
            report();
        } else {
            companions.recordToolCall(subagent, called, now);
        }
    }

    /** Another agent has begun to wait. A pet whose own agent waits keeps facing the user. */
    public void noticeWaitElsewhere() {
        if (activity != Activity.WAITING) {
            advanceMind();
            react(reactions::lookAround);
            updateDisplay();
        }
    }

    public void noticeFailureOf(String subagent) {
        companions.fail(subagent);
    }

    /**
     * Whether the pet is free to interact with a neighbour.
     */
    public boolean isSociable() {
        return actsOutTasks()
                && activity == Activity.IDLE
                && motive == Motive.OWN
                && step.state() != State.SLEEP
                && step.state() != State.WAKE;
    }

    public void meet(Encounter encounter, Direction side) {
        advanceMind();
        interrupt(
                script -> routines.meet(
                        wakeful && (encounter == Encounter.NAP || encounter == Encounter.CHASE)
                                ? Encounter.GREET
                                : encounter,
                        side,
                        script),
                Motive.OWN);
        updateDisplay();
    }

    private boolean respondsToWork() {
        return calm || usesFeelings();
    }

    public void notice(Cue cue) {
        advanceMind();
        boolean asleep = step.state() == State.SLEEP;
        mind.feel(cue, asleep);
        switch (cue) {
            case START -> react(reactions::greet);
            case PROMPT -> react(reactions::perkUp);
            case DONE -> react(script -> reactions.celebrate(withFlourish(script)));
            case LONG_TURN_DONE ->
                react(script -> usesFeelings() ? reactions.rejoice(withFlourish(script)) : reactions.celebrate(script));
            case END -> reactIf(!asleep, reactions::greet);
            case FAILED -> wince(asleep);
            case TURN_FAILED -> react(reactions::wince);
            case POKE -> react(script -> reactions.poked(script, mind.snapshot()));
            case STROKE -> react(script -> reactions.stroked(script, mind.snapshot()));
            case FEED -> feed();
            case LEVEL_UP -> {
                reactIf(!asleep && motive != Motive.REACTION, reactions::celebrate);
                emotes.showSparkles(now);
            }
            case EVOLVED -> react(script -> reactions.rejoice(script.gaze(Direction.DOWN, EVOLVING_MILLIS)));
            case NEW_TOOL, SUBAGENT, OTHER_EVENT -> {}
        }
        if (cue.isFromUser() && mind.feelings().welcome()) {
            reactIf(cue != Cue.FEED, reactions::rejoice);
            emotes.showHeart(now);
        }
        // A calm pet does not move, so it responds only with a heart.
        boolean pleased =
                cue == Cue.STROKE || (calm && (cue == Cue.POKE || cue == Cue.DONE || cue == Cue.LONG_TURN_DONE));
        if (pleased && mind.snapshot().annoyance() < 20) {
            emotes.showHeart(now);
        }
        updateDisplay();
    }

    /**
     * Drops a berry toward the middle of the band, or at the pet's feet if the pet cannot move.
     */
    private void feed() {
        boolean walksToIt = script().canWalk() && !confined && activity != Activity.WAITING;
        double spot = !walksToIt
                ? position()
                : Math.max(0, Math.min(range, position() + Math.copySign(TREAT_DISTANCE, range / 2 - position())));
        long begins = nextScriptStart();
        react(script -> {
            long reached = begins + reactions.goToTreat(script, spot).millis();
            treat = new Treat(spot, reached, begins + reactions.eat(script).millis());
            return reactions.greet(script);
        });
    }

    private Script withFlourish(Script script) {
        if (usesFeelings()) {
            stunts.flourish(script, Move.Form.AURA);
        }
        return script;
    }

    /** When a script that interrupted the pet now would begin. */
    private long nextScriptStart() {
        return step.state() == State.WAKE ? stepBegan + step.millis() : now;
    }

    public void use(Move move) {
        playGame(script -> {
            effect = Optional.of(stunts.use(move, script, nextScriptStart()));
            return script;
        });
    }

    /** The effect of the move that it is using, which may not have begun yet. */
    public Optional<Effect> effect() {
        return isPlaying() ? effect : Optional.empty();
    }

    /** How long it would take to reach the ball. Empty if it would only watch. */
    public OptionalLong timeToFetch(Fetch ball, double luck) {
        return activity == Activity.IDLE && emotion() != Emotion.ASLEEP && ball.isKeen(vitals().energy(), luck)
                ? OptionalLong.of(ball.chase(script()).millis())
                : OptionalLong.empty();
    }

    public void watch(Fetch ball) {
        playGame(ball::watch);
    }

    /** It runs for the ball, but another pet gets there first. */
    public void loseRace(Fetch ball) {
        playGame(script -> reactions.shakeHead(ball.chase(script)));
    }

    public void fetch(Fetch ball) {
        double home = position();
        playGame(script -> reactions.celebrate(ball.bringBack(ball.chase(script), home)));
    }

    private void playGame(UnaryOperator<Script> game) {
        advanceMind();
        react(script -> {
            playsUntil = nextScriptStart() + game.apply(script).millis();
            return script;
        });
        updateDisplay();
    }

    /** Whether it is still at a move or a ball. Anything that interrupts it ends the game. */
    public boolean isPlaying() {
        return now < playsUntil;
    }

    private void wince(boolean asleep) {
        if (!asleep && now >= nextWince) {
            nextWince = now + WINCE_INTERVAL;
            painedUntil = now + PAINED_MILLIS;
            react(reactions::wince);
        }
    }

    /**
     * Reports the pointer over the band, in the same coordinates as the pet's position. A sleeping pet ignores it.
     */
    public void seePointer(double position) {
        if (step.state() != State.SLEEP) {
            advanceMind();
            boolean isNew = mind.feelings().seePointer(position);
            reactIf(isNew && usesFeelings() && motive == Motive.OWN, script -> reactions.lookToward(script, position));
            updateDisplay();
        }
    }

    /**
     * Replaces the pet's mood and energy with saved values.
     */
    public void restore(Vitals vitals) {
        advanceMind();
        mind.restore(vitals);
        updateDisplay();
    }

    /**
     * Reports an absence of the user that this simulation did not cover.
     */
    public void noticeAbsence(Duration away) {
        mind.feelings().noticeAbsence(away.toMillis());
    }

    public void setLowBattery(boolean low) {
        mind.feelings().setLowBattery(low);
    }

    /**
     * While the agent's context or usage limit is nearly used up, the pet sweats and slows down.
     */
    public void setFull(boolean nowFull) {
        emotes.setFull(nowFull);
    }

    /** A calm pet stays where it is and holds one frame. */
    public void setCalm(boolean newCalm) {
        if (newCalm != calm) {
            advanceMind();
            calm = newCalm;
            abandonScript();
            updateDisplay();
        }
    }

    /**
     * Sets the rightmost position. A pet that is watching stays at the right end.
     */
    public void setRange(double newRange) {
        if (newRange != range) {
            boolean watching = step.state() == State.WATCH
                    && position() >= range - WorkRoutines.PACING_COLUMNS
                    && nature.repertoire().walks();
            range = newRange;
            moveTo(watching && !calm ? range : position());
        }
    }

    /** While anyone waits, the pet is wakeful: it wakes or stops playing at once, and neither naps nor shows off. */
    public void setWakeful(boolean nowWakeful) {
        boolean begins = nowWakeful && !wakeful;
        wakeful = nowWakeful;
        if (begins
                && (isPlaying()
                        || step.clip().isSignature()
                        || step.state() == State.SLEEP
                        || upcoming.stream().anyMatch(planned -> planned.state() == State.SLEEP))) {
            advanceMind();
            abandonScript();
            updateDisplay();
        }
    }

    /** Art that gives its own stride needs the width that it is drawn at, for its feet not to slide. */
    public void setBodyColumns(double columns) {
        bodyColumns = columns;
    }

    /**
     * A confined pet has no room to walk.
     */
    public void setConfined(boolean nowConfined) {
        confined = nowConfined;
    }

    /** A pet that stays put does everything else as usual. */
    public void setStayingPut(boolean stays) {
        if (stays != staysPut) {
            staysPut = stays;
            moveTo(position());
        }
    }

    /**
     * Moves the pet to the right end, unless it is already pacing there.
     */
    public void holdAtAgent() {
        if (position() < range - (step.state() == State.WATCH ? WorkRoutines.PACING_COLUMNS : 0)) {
            moveTo(range);
        }
    }

    /**
     * Moves the pet instantly, as when it replaces another pet.
     */
    public void moveTo(double position) {
        double clamped = staysPut ? 0 : Math.max(0, Math.min(range, position));
        boolean walkPlanned = step.state() == State.WALK || step.moves();
        Deque<Step> moved = new ArrayDeque<>();
        for (Step planned : upcoming) {
            walkPlanned |= planned.state() == State.WALK || planned.moves();
            moved.add(planned.at(clamped));
        }
        step = step.at(clamped);
        upcoming = moved;
        if (walkPlanned) {
            advanceMind();
            abandonScript();
            updateDisplay();
        }
    }

    private void abandonScript() {
        interrupt(UnaryOperator.identity(), Motive.OWN);
    }

    private void reactIf(boolean condition, UnaryOperator<Script> reaction) {
        if (condition) {
            react(reaction);
        }
    }

    private void react(UnaryOperator<Script> reaction) {
        interrupt(reaction, Motive.REACTION);
    }

    /**
     * Replaces the current script. A sleeping pet wakes first, and waking is never interrupted.
     */
    private void interrupt(UnaryOperator<Script> buildScript, Motive newMotive) {
        treat = Treat.NONE;
        effect = Optional.empty();
        playsUntil = 0;
        Script script = buildScript.apply(step.state() == State.SLEEP ? script().wake() : script());
        if (activity == Activity.WORKING && respondsToWork()) {
            script.pause(REACTION_PAUSE_MILLIS);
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
        double tempo = calm ? 0 : mind.tempo() * (emotes.isFull() ? CONTEXT_FULL_TEMPO : 1);
        return new Script(
                nature.repertoire(),
                nature.traits(),
                staysPut ? 0 : range,
                bodyColumns,
                tempo,
                step.facing(),
                position());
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

    /**
     * Updates the displayed task and emotion, and tells the observer of any change.
     */
    private void updateDisplay() {
        updateTask();
        if (mind.updateEmotion(step.state() == State.SLEEP) && usesFeelings()) {
            report();
            showEmotion();
        }
        report();
    }

    private void updateTask() {
        if (activity == Activity.WORKING && task.update(now)) {
            if (usesFeelings() && (task.shown() == Task.READING || task.shown() == Task.BROWSING)) {
                advanceMind();
                mind.feelings().takeInterest();
            }
            if (step.state() == State.WATCH && actsOutTasks()) {
                advanceMind();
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
                        ? routines.build(Choice.RETREAT, reactions.shakeHead(script), focus)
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
                emotes.at(now, activity, moodEmote(prop)),
                prop,
                propFrame(prop));
    }

    private int propFrame(Prop prop) {
        return switch (prop) {
            case NONE -> 0;
            case BERRY -> treat.frameAt(now);
            default -> step.propFrameAfter(now - stepBegan, timing());
        };
    }

    /**
     * The position of the berry, until the pet reaches it.
     */
    public OptionalDouble treatPosition() {
        return now < treat.reachedAt() ? OptionalDouble.of(treat.position()) : OptionalDouble.empty();
    }

    private Prop prop() {
        if (treat.isBeingEaten(now)) {
            return Prop.BERRY;
        }
        return activity == Activity.WORKING && usesFeelings() ? Prop.of(task.shown()) : Prop.of(outcome);
    }

    /**
     * A prop hides most mood icons. If the brain uses feelings, sparkles are reserved for new levels.
     */
    private Emote moodEmote(Prop prop) {
        Emote emote = Emote.of(emotion(), step.state());
        boolean shows =
                switch (emote) {
                    case ANNOYED -> true;
                    case EXCITED -> !usesFeelings();
                    case CURIOUS -> prop == Prop.NONE && activity != Activity.WORKING;
                    default -> prop == Prop.NONE;
                };
        return shows ? emote : Emote.NONE;
    }

    public List<CompanionPose> companions() {
        return companions.poses(now, calm);
    }

    /**
     * The number of subagents, including those without a companion.
     */
    public int subagents() {
        return companions.count();
    }

    /**
     * The time of the next change to the pose, other than its position.
     */
    public long nextFrame() {
        long frameEnd = step.rate() == 0 ? Long.MAX_VALUE : stepBegan + step.frameEndAfter(now - stepBegan, timing());
        long propEnd = Math.min(stepBegan + step.propFrameEndAfter(now - stepBegan), treat.nextChange(now));
        long own = Math.min(Math.min(frameEnd, propEnd), Math.min(nextEvent(), emotes.nextChange(now)));
        return companions.nextFrame(now, calm, own);
    }

    /**
     * The displayed task, while the agent works.
     */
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

    /** A wait or a failure outranks any emotion, and work outranks only the mild ones. */
    public Face face() {
        Emotion emotion = emotion();
        if (!usesFeelings()) {
            return Face.of(emotion);
        } else if (wakeful || activity == Activity.WAITING) {
            return Face.WORRIED;
        } else if (emotion == Emotion.ANNOYED || emotion == Emotion.ASLEEP) {
            return Face.of(emotion);
        } else if (outcome == Outcome.FAILED || now < painedUntil) {
            return Face.PAINED;
        } else if (emotes.isFull()) {
            return Face.DIZZY;
        }
        return activity == Activity.WORKING && emotion != Emotion.STARTLED ? Face.DETERMINED : Face.of(emotion);
    }

    /** The frame of its move's effect, if one is to be drawn now. */
    public OptionalInt effectFrame() {
        return effect().map(playing -> playing.frameAt(now)).orElse(OptionalInt.empty());
    }

    public Traits traits() {
        return nature.traits();
    }

    FeelingsSnapshot feelings() {
        return mind.snapshot();
    }

    public Vitals vitals() {
        return mind.vitals();
    }
}
