package bandmate.scene;

import java.util.Optional;

/**
 * The size of a terminal's cell in what we draw with: pixels, or the dots of some glyphs. A picture's height is a
 * multiple of {@code strip}.
 */
public record CellSize(int width, int height, int strip, Optional<Glyphs> glyphs) {
    /** For a terminal that will not say. It is on the small side, so that a picture stays inside its rows. */
    public static final CellSize ASSUMED = new CellSize(8, 16);

    private static final int WINDOW_BORDER = 4;

    public CellSize(int width, int height) {
        this(width, height, 1, Optional.empty());
    }

    public static CellSize inText(Glyphs glyphs) {
        return new CellSize(Glyphs.COLUMNS, glyphs.rows(), 1, Optional.of(glyphs));
    }

    /**
     * The least that it can really be, when it was got by dividing a window that has a border and part of a cell to
     * spare. A Sixel that is taller than its rows scrolls the screen.
     */
    public CellSize atLeastIn(int columns, int rows) {
        return new CellSize(atLeast(width, columns), atLeast(height, rows));
    }

    private static int atLeast(int quotient, int count) {
        return Math.max(3, Math.min(quotient, (quotient * count - WINDOW_BORDER) / (count + 1) + 1));
    }

    public CellSize inStripsOf(int lines) {
        return new CellSize(width, height, lines, glyphs);
    }

    /** The height in pixels of a picture that stays inside this many rows. */
    public int heightOf(int rows) {
        return rows * height / strip * strip;
    }

    public int columnsFor(int pixels) {
        return (pixels + width - 1) / width;
    }

    /** A size that a terminal or host reported, if it can be true. */
    public static Optional<CellSize> reported(int width, int height) {
        boolean credible = width >= 3 && height >= 6 && width <= 100 && height <= 200;
        return credible ? Optional.of(new CellSize(width, height)) : Optional.empty();
    }

    public boolean isText() {
        return glyphs.isPresent();
    }

    /** How tall the band is unless the user says otherwise. */
    public int usualRows() {
        return isText() ? 6 : 4;
    }
}
