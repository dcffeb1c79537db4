package bandmate.pet.model;

/**
 * One clip, played for a length of time.
 * @param rate how fast the clip plays; at 0 it is frozen on its first frame
 * @param loops whether the clip restarts at its end, or holds its last frame
 * @param from the starting position; a walk moves from there to {@code to} at a constant speed
 * @param propFrameMillis how long each frame of a prop is shown; at 0 the prop follows the clip's loop
 */
public record Step(
        State state,
        Clip clip,
        Direction facing,
        long millis,
        double rate,
        boolean loops,
        double from,
        double to,
        long propFrameMillis) {

    public Drives.Effort effort() {
        return switch (state) {
            case WALK -> Drives.Effort.WALKING;
            case SLEEP -> Drives.Effort.SLEEPING;
            case ACT -> clip == Clip.SIT || clip == Clip.LAYING ? Drives.Effort.RESTING : Drives.Effort.ACTING;
            case IDLE, TURN, WAKE, WATCH -> Drives.Effort.STANDING;
        };
    }

    public double positionAfter(long elapsed) {
        return elapsed >= millis ? to : from + (to - from) * elapsed / millis;
    }

    public int frameAfter(long elapsed, Timing timing) {
        long played = (long) (elapsed * rate);
        return timing.frameAt(loops ? played % timing.millis() : played);
    }

    /**
     * The time, from the start of the step, at which the frame shown at {@code elapsed} ends.
     */
    public long frameEndAfter(long elapsed, Timing timing) {
        long played = (long) (elapsed * rate);
        if (rate == 0 || timing.frames() == 1 || (!loops && played >= timing.millis())) {
            return millis;
        }
        long loopStart = played - played % timing.millis();
        long frameEnd = loopStart + timing.endOf(frameAfter(elapsed, timing));
        return Math.min(millis, Math.max(elapsed + 1, (long) Math.ceil(frameEnd / rate)));
    }

    /** The same step, standing at another position. */
    public Step at(double position) {
        return new Step(state, clip, facing, millis, rate, loops, position, position, propFrameMillis);
    }

    public Step withPropFrameMillis(long frameMillis) {
        return new Step(state, clip, facing, millis, rate, loops, from, to, frameMillis);
    }

    public boolean moves() {
        return from != to;
    }

    public int propFrameAfter(long elapsed, Timing timing) {
        if (propFrameMillis > 0) {
            return (int) (elapsed / propFrameMillis % 2);
        }
        return loops && state == State.WATCH ? 2 * frameAfter(elapsed, timing) / timing.frames() : 0;
    }

    public long propFrameEndAfter(long elapsed) {
        return propFrameMillis > 0 ? Math.min(millis, (elapsed / propFrameMillis + 1) * propFrameMillis) : millis;
    }
}
