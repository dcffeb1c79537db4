package bandmate.pet.sprite;

import bandmate.pet.model.Direction;
import bandmate.pet.model.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A clip's frame delays and frames: one row of frames, or one row for each of the eight directions.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Animation(double[] delays, List<List<Frame>> rows, int hitFrame) {
    Animation(double[] delays, List<List<Frame>> rows) {
        this(delays, rows, delays.length / 2);
    }

    Timing timing() {
        return new Timing(delays, rows.size() > 1, hitFrame);
    }

    long pixels() {
        return rows.stream()
                .distinct()
                .flatMap(List::stream)
                .flatMap(frame -> Stream.of(frame.body(), frame.shadow()))
                .mapToLong(art -> (long) art.pixels().width() * art.pixels().height())
                .sum();
    }

    List<Frame> facing(Direction direction) {
        return rows.get(rows.size() > 1 ? direction.row() : 0);
    }

    /** Returns a copy that shows this view in place of the front. */
    Animation withFront(Direction view) {
        List<List<Frame>> changed = new ArrayList<>(rows);
        changed.set(0, facing(view));
        return new Animation(delays, changed, hitFrame);
    }

    /**
     * Builds the Rotate clip, which has one still frame for each direction.
     */
    static Animation turn(Function<Direction, Frame> frameFacing) {
        List<List<Frame>> rows = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            rows.add(List.of(frameFacing.apply(direction)));
        }
        return new Animation(new double[] {1}, rows);
    }
}
