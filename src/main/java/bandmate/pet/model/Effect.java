package bandmate.pet.model;

import java.util.OptionalInt;

/**
 * The effect of a move that a pet is using.
 *
 * @param hit the pose at which it leaves the body
 * @param side {@link Direction#LEFT} or {@link Direction#RIGHT}
 * @param beginsAt on the pet's clock
 */
public record Effect(Move move, Pose hit, Direction side, long beginsAt) {
    public static final int FRAMES = 11;
    public static final long FRAME_MILLIS = 90;
    public static final long MILLIS = FRAMES * FRAME_MILLIS;

    /** Empty before it begins, and after it has ended. */
    public OptionalInt frameAt(long now) {
        return now >= beginsAt && now < beginsAt + MILLIS && move.form() != Move.Form.NOTHING
                ? OptionalInt.of((int) ((now - beginsAt) / FRAME_MILLIS))
                : OptionalInt.empty();
    }
}
