package bandmate.behaviour;

/**
 * One stretch of one clip.
 *
 * @param rate how fast the clip plays; at 0 it is frozen on its first frame
 * @param loops whether the clip starts again at its end, or holds its last frame
 * @param from the position at the start, from which a walk moves evenly {@code to} the one at the end
 * @param propBeat how long each frame of a prop shows; at 0 the prop keeps time with a clip that loops
 */
record Step(
        State state,
        Clip clip,
        Direction facing,
        long millis,
        double rate,
        boolean loops,
        double from,
        double to,
        long propBeat) {

    Drives.Effort effort() {
        return switch (state) {
            case WALK -> Drives.Effort.WALKING;
            case SLEEP -> Drives.Effort.SLEEPING;
            case ACT -> clip == Clip.SIT || clip == Clip.LAYING ? Drives.Effort.RESTING : Drives.Effort.ACTING;
            case IDLE, TURN, WAKE, WATCH -> Drives.Effort.STANDING;
        };
    }

    double positionAfter(long elapsed) {
        return elapsed >= millis ? to : from + (to - from) * elapsed / millis;
    }

    int frameAfter(long elapsed, Timing timing) {
        long played = (long) (elapsed * rate);
        return timing.frameAt(loops ? played % timing.millis() : played);
    }

    /** How far into the step the frame that shows after {@code elapsed} ends. */
    long frameEndAfter(long elapsed, Timing timing) {
        long played = (long) (elapsed * rate);
        if (rate == 0 || timing.frames() == 1 || (!loops && played >= timing.millis())) {
            return millis;
        }
        long loopStart = played - played % timing.millis();
        long frameEnd = loopStart + timing.endOf(frameAfter(elapsed, timing));
        return Math.min(millis, Math.max(elapsed + 1, (long) Math.ceil(frameEnd / rate)));
    }

    /** The same step, standing at another position. */
    Step at(double position) {
        return new Step(state, clip, facing, millis, rate, loops, position, position, propBeat);
    }

    Step withPropBeat(long beat) {
        return new Step(state, clip, facing, millis, rate, loops, from, to, beat);
    }

    boolean moves() {
        return from != to;
    }

    int propFrameAfter(long elapsed, Timing timing) {
        if (propBeat > 0) {
            return (int) (elapsed / propBeat % 2);
        }
        return loops && state == State.WATCH ? 2 * frameAfter(elapsed, timing) / timing.frames() : 0;
    }

    long propFrameEndAfter(long elapsed) {
        return propBeat > 0 ? Math.min(millis, (elapsed / propBeat + 1) * propBeat) : millis;
    }
}
