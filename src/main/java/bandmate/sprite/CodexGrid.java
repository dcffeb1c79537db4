package bandmate.sprite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells of a Codex pet's sheet. */
record CodexGrid(int cellWidth, int cellHeight, int columns) {
    static final CodexGrid USUAL = new CodexGrid(192, 208, 8);

    private static final List<Integer> ROWS_OF_EACH_VERSION = List.of(9, 11);

    /**
     * The grid of a sheet that may have been resized. {@code isStated} is whether the manifest gives this one, in which case
     * a sheet that is wide enough for it is taken at its word. Empty if nothing fits.
     */
    Optional<CodexGrid> fittedTo(int width, int height, boolean isStated) {
        long ownWidth = (long) cellWidth * columns;
        if (width == ownWidth || (isStated && width > ownWidth)) {
            return Optional.of(this);
        }
        int narrower = width / columns;
        long inProportion = (long) narrower * cellHeight / cellWidth;
        return Stream.concat(
                        Stream.of(inProportion), ROWS_OF_EACH_VERSION.stream().map(rows -> (long) (height / rows)))
                .filter(lower -> width % columns == 0
                        && lower > 0
                        && height % lower == 0
                        && height / lower >= ROWS_OF_EACH_VERSION.get(0))
                .findFirst()
                .map(lower -> new CodexGrid(narrower, lower.intValue(), columns));
    }
}
