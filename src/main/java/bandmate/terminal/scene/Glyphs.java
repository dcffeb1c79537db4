package bandmate.terminal.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The block characters for drawing a picture as text. Each set divides a cell into two columns of dots. A shape has one bit for each dot, left to right and then downward.
 */
public enum Glyphs {
    /**
     * For fonts that have no other block characters.
     */
    HALVES(2),
    /**
     * Includes the lower eighth blocks, which every font with quadrants also has.
     */
    QUADRANTS(8),
    SEXTANTS(6),
    OCTANTS(4);

    public static final int COLUMNS = 2;

    /**
     * Indexed by shape, on a grid of two by two.
     */
    private static final String QUADRANT_CHARACTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

    private static final int FIRST_SEXTANT = 0x1FB00;
    private static final int FIRST_OCTANT = 0x1CD00;
    private static final char BEFORE_LOWER_EIGHTHS = 0x2580;

    /**
     * Unicode's octant range skips these shapes, because they are encoded elsewhere. We do not use them.
     */
    private static final List<Integer> OCTANTS_ELSEWHERE = List.of(0x01, 0x02, 0x03, 0x14, 0x28, 0x3F, 0x40, 0x80);

    private final int rows;

    @SuppressWarnings("ImmutableEnumChecker") // Built once, on first use.
    private @Nullable Map<Integer, Integer> characters;

    Glyphs(int rows) {
        this.rows = rows;
    }

    public int rows() {
        return rows;
    }

    int full() {
        return (1 << (COLUMNS * rows)) - 1;
    }

    /**
     * Maps each shape to its code point, the simplest shapes first.
     */
    public synchronized Map<Integer, Integer> characters() {
        if (characters == null) {
            characters = list();
        }
        return characters;
    }

    /**
     * Whether all the characters are in the Basic Multilingual Plane. Some hosts accept no others.
     */
    public boolean isBasic() {
        return this == HALVES || this == QUADRANTS;
    }

    private Map<Integer, Integer> list() {
        Map<Integer, Integer> found = new LinkedHashMap<>();
        for (int shape : this == HALVES
                ? new int[] {0, 15, 3, 12}
                : new int[] {0, 15, 3, 12, 5, 10, 1, 2, 4, 8, 7, 11, 13, 14, 6, 9}) {
            found.put(stretched(shape, 2), (int) QUADRANT_CHARACTERS.charAt(shape));
        }
        for (int eighths = 1; eighths < 8; eighths++) {
            if (eighths * rows % 8 == 0) {
                found.putIfAbsent(full() & ~(full() >> (COLUMNS * eighths * rows / 8)), BEFORE_LOWER_EIGHTHS + eighths);
            }
        }
        int next = this == SEXTANTS ? FIRST_SEXTANT : FIRST_OCTANT;
        for (int shape = 0; shape < (this == SEXTANTS ? 64 : this == OCTANTS ? 256 : 0); shape++) {
            int dots = stretched(shape, this == SEXTANTS ? 3 : 4);
            if (!found.containsKey(dots) && !(this == OCTANTS && OCTANTS_ELSEWHERE.contains(shape))) {
                found.put(dots, next++);
            }
        }
        return found;
    }

    private int stretched(int shape, int shapeRows) {
        int dots = 0;
        for (int row = 0; row < rows; row++) {
            int source = row * shapeRows / rows;
            dots |= ((shape >> (COLUMNS * source)) & 0b11) << (COLUMNS * row);
        }
        return dots;
    }
}
