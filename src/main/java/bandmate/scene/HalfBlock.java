package bandmate.scene;

import bandmate.sprite.Pixels;
import java.util.ArrayList;
import java.util.List;

/** One cell of a picture drawn in half-blocks. A colour of 0 is the terminal's own. */
public record HalfBlock(char glyph, int foreground, int background) {
    /** The cells of a picture whose cell size is {@link CellSize#HALF_BLOCKS}, row by row. */
    public static List<List<HalfBlock>> grid(Picture picture, int terminalBackground) {
        Pixels pixels = Colours.withoutTranslucence(picture.render(), terminalBackground);
        List<List<HalfBlock>> rows = new ArrayList<>();
        for (int y = 0; y < pixels.height(); y += 2) {
            List<HalfBlock> row = new ArrayList<>();
            for (int x = 0; x < pixels.width(); x++) {
                row.add(of(pixels.at(x, y), pixels.at(x, y + 1)));
            }
            rows.add(row);
        }
        return rows;
    }

    /** A cell of one colour is a space, since in many fonts a block leaves a gap at the cell's edge. */
    private static HalfBlock of(int upper, int lower) {
        if (upper == lower) {
            return new HalfBlock(' ', 0, upper);
        }
        return lower == 0 ? new HalfBlock('▀', upper, 0) : new HalfBlock('▄', lower, upper);
    }
}
