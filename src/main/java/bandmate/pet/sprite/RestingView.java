package bandmate.pet.sprite;

import bandmate.pet.model.Direction;
import bandmate.terminal.image.Pixels;

/** Chooses the view in which a pet rests and works. A long body hides behind its head from the front, so it is shown at three quarters. */
final class RestingView {
    private static final double LONG_BODY = 1.1;
    private static final double NARROW_FRONT = 1.22;
    private static final double WIDE_FRONT = 1.15;

    private RestingView() {}

    /** The limits were set by eye, on 35 species in pixels and in text. */
    static Direction of(Animation idle) {
        Pixels front = idle.facing(Direction.DOWN).get(0).body().pixels();
        Pixels side = idle.facing(Direction.RIGHT).get(0).body().pixels();
        double length = (double) side.width() / Math.max(1, front.width());
        boolean isLong = length >= NARROW_FRONT || (length >= LONG_BODY && side.width() >= side.height());
        return isLong && front.width() < WIDE_FRONT * front.height() ? Direction.DOWN_RIGHT : Direction.DOWN;
    }
}
