package bandmate.pet.sprite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells of a Codex pet's sheet. */
record CodexGrid(int cellWidth, int cellHeight, int columns) {
    static final CodexGrid DEFAULT = new CodexGrid(192, 208, 8);

    private static final List<Integer> ROW_COUNTS = List.of(9, 11);

    /**
     * Adjusts this grid to a sheet that may have been resized, or returns empty if no grid fits. {@code isFromManifest} means that the manifest gave this grid, so it is used unchanged if the sheet is wide enough.
     */
    Optional<CodexGrid> fittedTo(int width, int height, boolean isFromManifest) {
        long gridWidth = (long) cellWidth * columns;
        if (width == gridWidth || (isFromManifest && width > gridWidth)) {
            return Optional.of(this);
        }
        int scaledWidth = width / columns;
        long proportionalHeight = (long) scaledWidth * cellHeight / cellWidth;
        return Stream.concat(Stream.of(proportionalHeight), ROW_COUNTS.stream().map(rows -> (long) (height / rows)))
                .filter(scaledHeight -> width % columns == 0
                        && scaledHeight > 0
                        && height % scaledHeight == 0
                        && height / scaledHeight >= ROW_COUNTS.get(0))
                .findFirst()
                .map(scaledHeight -> new CodexGrid(scaledWidth, scaledHeight.intValue(), columns));
    }

    /** Whether a picture has the proportions of the usual sheet, of either version. */
    static boolean hasShapeOfSheet(int width, int height) {
        double rows = (double) height * DEFAULT.columns * DEFAULT.cellWidth / width / DEFAULT.cellHeight;
        return ROW_COUNTS.stream().anyMatch(count -> Math.abs(rows - count) < 0.2);
    }
}
