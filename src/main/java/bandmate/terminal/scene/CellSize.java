package bandmate.terminal.scene;

import java.util.Optional;

/**
 * The size of a terminal cell, in pixels, or in glyph dots for text art. A picture's height is a multiple of {@code strip}.
 */
public record CellSize(int width, int height, int strip, Optional<Glyphs> glyphs) {
    /**
     * For a terminal that does not report its cell size. It is on the small side, so that a picture stays inside its rows.
     */
    public static final CellSize ASSUMED = new CellSize(8, 16);

    private static final int WINDOW_BORDER = 4;

    public CellSize(int width, int height) {
        this(width, height, 1, Optional.empty());
    }

    public static CellSize inText(Glyphs glyphs) {
        return new CellSize(Glyphs.COLUMNS, glyphs.rows(), 1, Optional.of(glyphs));
    }

    /**
     * A lower bound for a cell size that came from dividing the window's size, which includes a border and part of a cell. Overestimating is unsafe, because a Sixel image that is taller than its rows scrolls the screen.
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

    /**
     * Returns the size that a terminal or host reported, or empty if it is implausible.
     */
    public static Optional<CellSize> reported(int width, int height) {
        boolean plausible = width >= 3 && height >= 6 && width <= 100 && height <= 200;
        return plausible ? Optional.of(new CellSize(width, height)) : Optional.empty();
    }

    public boolean isText() {
        return glyphs.isPresent();
    }

    /**
     * The band's default height.
     */
    public int defaultRows() {
        return isText() ? 6 : 4;
    }
}
