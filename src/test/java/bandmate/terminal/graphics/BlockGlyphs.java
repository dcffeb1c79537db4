package bandmate.terminal.graphics;

import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The shapes of Unicode's block characters, derived from their names rather than from our tables.
 */
final class BlockGlyphs {
    private static final int FIRST_OCTANT = 0x1CD00;
    private static final Map<String, Double> HEIGHTS = Map.of(
            "ONE EIGHTH",
            1 / 8.0,
            "ONE QUARTER",
            1 / 4.0,
            "THREE EIGHTHS",
            3 / 8.0,
            "HALF",
            1 / 2.0,
            "FIVE EIGHTHS",
            5 / 8.0,
            "THREE QUARTERS",
            3 / 4.0,
            "SEVEN EIGHTHS",
            7 / 8.0);

    /**
     * Java 17 has no names for the octants. They are in numeric order, skipping the 26 shapes that Unicode encodes elsewhere.
     */
    private static final int[] OCTANTS = IntStream.range(0, 256)
            .filter(shape -> (shape & 0x33) != (shape >> 2 & 0x33)
                    && !Set.of(1, 2, 3, 20, 40, 63, 64, 128, 192, 252).contains(shape))
            .toArray();

    private BlockGlyphs() {}

    /** {@code x} and {@code y} run from 0 to 1 across the cell. Any other character covers nothing. */
    static boolean covers(int character, double x, double y) {
        int column = (int) (2 * x);
        if (character >= FIRST_OCTANT && character < FIRST_OCTANT + OCTANTS.length) {
            return (OCTANTS[character - FIRST_OCTANT] >> (2 * (int) (4 * y) + column) & 1) == 1;
        }
        String name = Character.getName(character);
        String side = column == 0 ? "LEFT" : "RIGHT";
        if (name.startsWith("BLOCK SEXTANT-")) {
            return name.contains(String.valueOf(1 + 2 * (int) (3 * y) + column));
        } else if (name.startsWith("QUADRANT")) {
            return name.contains((y < 0.5 ? "UPPER " : "LOWER ") + side);
        } else if (name.startsWith("LOWER") && name.endsWith("BLOCK")) {
            return 1 - y < HEIGHTS.get(name.replaceAll("LOWER | BLOCK", ""));
        }
        return name.equals("FULL BLOCK")
                || name.equals(side + " HALF BLOCK")
                || (name.equals("UPPER HALF BLOCK") && y < 0.5);
    }
}
