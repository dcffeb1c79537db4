package bandmate.art;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An animation: one or eight rows of frames, with durations in sixtieths of a second. */
record Clip(String name, int index, List<Integer> durations, List<List<Drawing>> rows) {
    private static final int ROTATE_INDEX = 12;
    private static final int ROTATE_DURATION = 2;

    static Clip of(Section section, Parts parts) {
        List<Integer> durations = new ArrayList<>();
        List<String> frames = new ArrayList<>();
        for (String line : section.lines()) {
            String duration = Section.words(line).get(0);
            durations.add(Integer.parseInt(duration));
            frames.add(line.substring(duration.length()));
        }
        boolean everyDirection = frames.stream().anyMatch(layers -> layers.contains("*"));
        List<Direction> directions = everyDirection ? List.of(Direction.values()) : List.of(Direction.DOWN);
        List<List<Drawing>> rows = directions.stream()
                .map(direction -> frames.stream()
                        .map(layers -> direction.draw(parts, layers))
                        .toList())
                .toList();
        return new Clip(section.name(), Integer.parseInt(section.arguments().get(0)), durations, rows);
    }

    /** A full turn: row d, frame i is the walk's first frame in direction (d - i) mod 8. */
    static Clip rotate(Clip walk) {
        int directions = walk.rows.size();
        List<List<Drawing>> rows = IntStream.range(0, directions)
                .mapToObj(row -> IntStream.rangeClosed(0, directions)
                        .mapToObj(frame -> walk.rows
                                .get(Math.floorMod(row - frame, directions))
                                .get(0))
                        .toList())
                .toList();
        return new Clip("Rotate", ROTATE_INDEX, Collections.nCopies(directions + 1, ROTATE_DURATION), rows);
    }

    Clip redrawn(UnaryOperator<Drawing> change) {
        return new Clip(
                name,
                index,
                durations,
                rows.stream().map(row -> row.stream().map(change).toList()).toList());
    }

    List<Drawing> frames() {
        return rows.stream().flatMap(List::stream).toList();
    }
}
