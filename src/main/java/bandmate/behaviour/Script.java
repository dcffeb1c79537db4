package bandmate.behaviour;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Steps being put in a row. It keeps the rules of the body: every change of facing is a turn, and feet never slide. */
final class Script {
    private static final long TURN_FRAME_MILLIS = 70;
    /** Most Sleep clips loop in a second, which looks like panting and wakes the band twice as often. */
    private static final double SHORTEST_BREATH_MILLIS = 2_000;

    private final Repertoire repertoire;
    private final Traits traits;
    private final double range;
    private final double tempo;
    private final Deque<Step> steps = new ArrayDeque<>();
    private Direction facing;
    private double position;
    private @Nullable State imposed;

    /** {@code range} is the rightmost position. {@code tempo} scales walks and idles, and 0 keeps the pet still. */
    Script(Repertoire repertoire, Traits traits, double range, double tempo, Direction facing, double position) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.range = range;
        this.tempo = tempo;
        this.facing = facing;
        this.position = position;
    }

    Deque<Step> steps() {
        return steps;
    }

    double position() {
        return position;
    }

    double range() {
        return range;
    }

    boolean isStill() {
        return tempo == 0;
    }

    boolean canWalk() {
        return repertoire.walks() && range >= 1 && !isStill();
    }

    boolean isAtAgent() {
        return position >= range || !canWalk();
    }

    /** All that follows counts as this state, whatever it shows. */
    Script countingAs(State state) {
        imposed = state;
        return this;
    }

    /** Sets how long each frame of a prop shows during the last step. */
    Script withPropBeat(long millis) {
        steps.add(steps.removeLast().withPropBeat(millis));
        return this;
    }

    /** Plays a clip over and over without leaving the spot. */
    Script loop(Clip clip, Direction way, double rate, long millis) {
        return face(way).add(State.ACT, clip, millis, rate, true);
    }

    /** Stops part of the way through a turn. */
    Script holdTurn(Direction way, long millis) {
        return repertoire.walks() ? face(way).add(State.ACT, Clip.ROTATE, millis, 0, false) : pause(millis);
    }

    /** How long all the steps so far take. */
    long millis() {
        return steps.stream().mapToLong(Step::millis).sum();
    }

    /** Columns a second in an ordinary walk. */
    double speed() {
        return traits.stride()
                * traits.pace()
                * tempo
                * 1000
                / repertoire.timing(Clip.WALK).millis();
    }

    Script face(Direction goal) {
        while (facing != goal && repertoire.walks()) {
            facing = facing.toward(goal);
            add(State.TURN, Clip.ROTATE, TURN_FRAME_MILLIS, 0, false);
        }
        return this;
    }

    Script idle(int loops) {
        return stand(State.IDLE, loops * idleLoop());
    }

    /** An idle too short to be a whole loop. */
    Script pause(long millis) {
        return stand(State.IDLE, millis);
    }

    Script watch() {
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

    /** Stands stock still, looking that way if the sheet can. */
    Script gaze(Direction way, long millis) {
        if (isStill()) {
            return this;
        }
        return face(repertoire.looksAround() ? way : Direction.DOWN).add(State.ACT, Clip.IDLE, millis, 0, false);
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
        double rate = Math.min(1, repertoire.timing(Clip.SLEEP).millis() / SHORTEST_BREATH_MILLIS);
        return face(Direction.DOWN).add(State.SLEEP, Clip.SLEEP, millis, isStill() ? 0 : rate, true);
    }

    Script wake() {
        Clip clip = repertoire.has(Clip.WAKE) && !isStill() ? Clip.WAKE : Clip.IDLE;
        return add(State.WAKE, clip, repertoire.timing(clip).millis(), isStill() ? 0 : 1, false);
    }

    /** Walks whole cycles for about this long. Returns false if an edge came first. */
    boolean walk(Direction way, long millis) {
        long cycles = Math.max(1, (long) Math.ceil(millis / 1000.0 * speed() / traits.stride()));
        double goal = position + (way == Direction.RIGHT ? 1 : -1) * cycles * traits.stride();
        walkTo(Math.max(0, Math.min(range, goal)), 1);
        return goal > 0 && goal < range;
    }

    /** The clip speeds up with the haste, so a cycle still covers one stride. */
    Script walkTo(double goal, double haste) {
        if (goal != position) {
            face(goal > position ? Direction.RIGHT : Direction.LEFT);
            long millis = Math.max(1, Math.round(Math.abs(goal - position) * 1000 / (speed() * haste)));
            double rate = traits.pace() * tempo * haste;
            steps.add(new Step(
                    imposed == null ? State.WALK : imposed, Clip.WALK, facing, millis, rate, true, position, goal, 0));
            position = goal;
        }
        return this;
    }

    private Script add(State state, Clip clip, long millis, double rate, boolean loops) {
        steps.add(new Step(
                imposed == null ? state : imposed,
                clip,
                facing,
                Math.max(1, millis),
                rate,
                loops,
                position,
                position,
                0));
        return this;
    }
}
