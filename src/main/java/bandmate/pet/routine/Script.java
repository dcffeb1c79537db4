package bandmate.pet.routine;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Step;
import bandmate.pet.model.Traits;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Builds a sequence of steps. It inserts a turn for every change of facing, and matches the Walk clip to the speed so that feet never slide.
 */
public final class Script {
    private static final long TURN_FRAME_MILLIS = 70;

    /** From this multiple of its walking speed, a pet runs, if it has the clip. */
    private static final double RUN_FACTOR = 1.5;

    /**
     * Most Sleep clips loop in one second, which looks like panting and doubles the band's redraws.
     */
    private static final double MIN_BREATH_MILLIS = 2_000;

    private final Repertoire repertoire;
    private final Traits traits;
    private final double range;
    private final double tempo;
    private final double bodyColumns;
    private final Deque<Step> steps = new ArrayDeque<>();
    private Direction facing;
    private double position;
    private @Nullable State forcedState;

    /** {@code range} is the rightmost position. {@code bodyColumns} is the pet's width, or 0 if it is not drawn. {@code tempo} scales walks and idles, and 0 keeps the pet still. */
    public Script(
            Repertoire repertoire,
            Traits traits,
            double range,
            double bodyColumns,
            double tempo,
            Direction facing,
            double position) {
        this.bodyColumns = bodyColumns;
        this.repertoire = repertoire;
        this.traits = traits;
        this.range = range;
        this.tempo = tempo;
        this.facing = facing;
        this.position = position;
    }

    public Deque<Step> steps() {
        return steps;
    }

    public double position() {
        return position;
    }

    double range() {
        return range;
    }

    boolean isStill() {
        return tempo == 0;
    }

    public boolean canWalk() {
        return repertoire.walks() && range >= 1 && !isStill();
    }

    public boolean isAtAgent() {
        return position >= range || !canWalk();
    }

    /**
     * Gives all later steps this state, whatever clip they play.
     */
    Script countingAs(State state) {
        forcedState = state;
        return this;
    }

    /** Sets how long each frame of a prop shows during the last step. */
    Script withPropFrameMillis(long millis) {
        steps.add(steps.removeLast().withPropFrameMillis(millis));
        return this;
    }

    /**
     * Loops a clip in place.
     */
    Script loop(Clip clip, Direction direction, double rate, long millis) {
        return face(direction).add(State.ACT, clip, millis, rate, true);
    }

    /**
     * Holds one frame of the Rotate clip.
     */
    Script holdTurn(Direction direction, long millis) {
        return repertoire.walks() ? face(direction).add(State.ACT, Clip.ROTATE, millis, 0, false) : pause(millis);
    }

    /** How long all the steps so far take. */
    public long millis() {
        return steps.stream().mapToLong(Step::millis).sum();
    }

    /**
     * The normal walking speed, in columns per second.
     */
    double speed() {
        return strideOf(Clip.WALK)
                * traits.pace()
                * tempo
                * 1000
                / repertoire.timing(Clip.WALK).millis();
    }

    /** The columns that one loop of the clip covers: as the art has it, or else by the pet's traits. */
    private double strideOf(Clip clip) {
        double drawn = repertoire.timing(clip).stride() * bodyColumns;
        return drawn > 0 ? drawn : traits.stride();
    }

    public Script face(Direction goal) {
        while (facing != goal && repertoire.walks()) {
            facing = facing.toward(goal);
            add(State.TURN, Clip.ROTATE, TURN_FRAME_MILLIS, 0, false);
        }
        return this;
    }

    public Script idle(int loops) {
        return stand(State.IDLE, loops * idleLoop());
    }

    /**
     * Idles for a given time, which may be less than one loop.
     */
    public Script pause(long millis) {
        return stand(State.IDLE, millis);
    }

    public Script watch() {
        return face(Direction.DOWN).stand(State.WATCH, idleLoop());
    }

    private long idleLoop() {
        return Math.round(repertoire.timing(Clip.IDLE).millis() / (isStill() ? 0.2 : tempo));
    }

    private Script stand(State state, long millis) {
        if (!repertoire.looksAround()) {
            face(Direction.DOWN);
        }
        return add(state, Clip.IDLE, millis, tempo, true);
    }

    /**
     * Freezes on one frame, facing that way if the sprite can.
     */
    public Script gaze(Direction direction, long millis) {
        if (isStill()) {
            return this;
        }
        return face(repertoire.looksAround() ? direction : Direction.DOWN).add(State.ACT, Clip.IDLE, millis, 0, false);
    }

    Script act(Clip clip, int loops) {
        return perform(clip, loops * repertoire.timing(clip).millis(), true);
    }

    /** Plays the clip, then holds its last frame. */
    Script hold(Clip clip, long millis) {
        return perform(clip, repertoire.timing(clip).millis() + millis, false);
    }

    private Script perform(Clip clip, long millis, boolean loops) {
        return isStill() ? this : face(Direction.DOWN).add(State.ACT, clip, millis, 1, loops);
    }

    Script sleep(long millis) {
        double rate = Math.min(1, repertoire.timing(Clip.SLEEP).millis() / MIN_BREATH_MILLIS);
        return face(Direction.DOWN).add(State.SLEEP, Clip.SLEEP, millis, isStill() ? 0 : rate, true);
    }

    public Script wake() {
        Clip clip = repertoire.has(Clip.WAKE) && !isStill() ? Clip.WAKE : Clip.IDLE;
        return add(State.WAKE, clip, repertoire.timing(clip).millis(), isStill() ? 0 : 1, false);
    }

    /**
     * Walks whole cycles for about this long. Returns false if the pet reached an edge first.
     */
    boolean walk(Direction direction, long millis, double speedFactor) {
        long cycles = Math.max(1, (long) Math.ceil(millis / 1000.0 * speed() / strideOf(Clip.WALK)));
        double goal = position + (direction == Direction.RIGHT ? 1 : -1) * cycles * strideOf(Clip.WALK);
        walkTo(Math.max(0, Math.min(range, goal)), speedFactor);
        return goal > 0 && goal < range;
    }

    /**
     * {@code speedFactor} multiplies both the speed and the clip's rate, so one cycle still covers one stride.
     */
    Script walkTo(double goal, double speedFactor) {
        if (goal != position) {
            face(goal > position ? Direction.RIGHT : Direction.LEFT);
            long millis = Math.max(1, Math.round(Math.abs(goal - position) * 1000 / (speed() * speedFactor)));
            Clip clip = speedFactor >= RUN_FACTOR && repertoire.runs() ? Clip.RUN : Clip.WALK;
            double relativeRate = strideOf(Clip.WALK)
                    / strideOf(clip)
                    * repertoire.timing(clip).millis()
                    / repertoire.timing(Clip.WALK).millis();
            double rate = traits.pace() * tempo * speedFactor * relativeRate;
            steps.add(new Step(countedAs(State.WALK), clip, facing, millis, rate, true, position, goal, 0));
            position = goal;
        }
        return this;
    }

    private State countedAs(State state) {
        return forcedState == null ? state : forcedState;
    }

    private Script add(State state, Clip clip, long millis, double rate, boolean loops) {
        steps.add(new Step(countedAs(state), clip, facing, Math.max(1, millis), rate, loops, position, position, 0));
        return this;
    }
}
