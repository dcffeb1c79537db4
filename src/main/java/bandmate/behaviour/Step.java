package bandmate.behaviour;

/**
 * One stretch of one clip.
 *
 * @param rate how fast the clip plays; at 0 it is frozen on its first frame
 * @param loops whether the clip starts again at its end, or holds its last frame
 * @param from the position at the start, from which a walk moves evenly {@code to} the one at the end
 */
record Step(State state, Clip clip, Direction facing, long millis, double rate, boolean loops, double from, double to) {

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
        return new Step(state, clip, facing, millis, rate, loops, position, position);
    }
}
