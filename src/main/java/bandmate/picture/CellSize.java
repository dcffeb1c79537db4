package bandmate.picture;

import java.util.Optional;

/** The size of a terminal's cell in the pixels that we draw. */
public record CellSize(int width, int height) {
    /** Half-blocks give each cell two pixels, one above the other. */
    public static final CellSize HALF_BLOCKS = new CellSize(1, 2);
    /** For a terminal that will not say. It is on the small side, so that a picture stays inside its rows. */
    public static final CellSize ASSUMED = new CellSize(8, 16);

    /** A size that a terminal or host reported, if it can be true. */
    public static Optional<CellSize> reported(int width, int height) {
        boolean credible = width >= 3 && height >= 6 && width <= 100 && height <= 200;
        return credible ? Optional.of(new CellSize(width, height)) : Optional.empty();
    }

    public boolean isHalfBlocks() {
        return width == 1;
    }

    /** How tall the pet's picture is unless the user says otherwise. */
    public int usualRows() {
        return isHalfBlocks() ? 8 : 5;
    }
}
