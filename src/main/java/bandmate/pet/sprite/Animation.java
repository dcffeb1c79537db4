package bandmate.pet.sprite;

import bandmate.pet.model.Direction;
import bandmate.pet.model.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A clip's frame delays and frames: one row of frames, or one row for each of the eight directions. {@link Timing} explains the rest. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Animation(double[] delays, List<List<Frame>> rows, int hitFrame, double stride) {
    Animation(double[] delays, List<List<Frame>> rows) {
        this(delays, rows, delays.length / 2);
    }

    Animation(double[] delays, List<List<Frame>> rows, int hitFrame) {
        this(delays, rows, hitFrame, 0);
    }

    Timing timing() {
        return new Timing(delays, rows.size() > 1, hitFrame, stride);
    }

    long pixels() {
        return rows.stream()
                .distinct()
                .flatMap(List::stream)
                .distinct()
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
        return new Animation(delays, changed, hitFrame, stride);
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

    /** Each row is changed once, however many directions share it. */
    Animation withRows(UnaryOperator<List<Frame>> change) {
        Map<List<Frame>, List<Frame>> changed = new HashMap<>();
        return new Animation(
                delays,
                rows.stream().map(row -> changed.computeIfAbsent(row, change)).toList(),
                hitFrame,
                stride);
    }

    Animation redrawn(UnaryOperator<Frame> change) {
        return withRows(row -> row.stream().map(change).toList());
    }

    Animation firstFrame() {
        return new Animation(
                new double[] {1}, withRows(row -> row.subList(0, 1)).rows());
    }

    Animation slowedBy(double factor) {
        return new Animation(Arrays.stream(delays).map(delay -> delay * factor).toArray(), rows, hitFrame, stride);
    }

    /** Joins two clips of one row. The pet faces right unless it is turned to the left, since its props are on that side. */
    static Animation sideways(Animation right, Animation left) {
        List<Frame> rightward = right.rows.get(0);
        List<Frame> drawn = left.rows.get(0);
        List<Frame> leftward = IntStream.range(0, rightward.size())
                .mapToObj(i -> drawn.get(i % drawn.size()))
                .toList();
        return new Animation(
                right.delays,
                Stream.of(Direction.values())
                        .map(direction -> direction.isLeftward() ? leftward : rightward)
                        .toList(),
                right.hitFrame,
                right.stride);
    }
}
