package bandmate.terminal.scene;

/**
 * The space that a host gives the band, including the caption.
 * @param seatColumns the maximum width of the pet itself
 */
public record Viewport(int columns, int rows, CellSize cell, CaptionPlace caption, int seatColumns) {
    public enum CaptionPlace {
        /**
         * To the left of the picture, unless the band is too narrow for that.
         */
        BESIDE,
        /** On the last row, by itself. */
        UNDER,
        NOWHERE
    }

    public Viewport(int columns, int rows, CellSize cell, CaptionPlace caption) {
        this(columns, rows, cell, caption, columns);
    }

    public Viewport(int columns, int rows, CellSize cell) {
        this(columns, rows, cell, CaptionPlace.BESIDE);
    }

    public Viewport narrowedBy(int taken) {
        return new Viewport(columns - taken, rows, cell, caption, seatColumns);
    }

    public Viewport captionOnly() {
        return new Viewport(columns, 1, cell, CaptionPlace.UNDER);
    }
}
