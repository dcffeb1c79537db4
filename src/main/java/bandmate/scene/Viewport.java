package bandmate.scene;

/**
 * The room that a host has for the band, caption included.
 *
 * @param seatColumns how wide the pet itself may be
 */
public record Viewport(int columns, int rows, CellSize cell, CaptionPlace caption, int seatColumns) {
    public enum CaptionPlace {
        /** At the left of the picture's rows, unless the band is too narrow for that. */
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

    public Viewport captionOnly() {
        return new Viewport(columns, 1, cell, CaptionPlace.UNDER);
    }
}
