package bandmate.scene.figure.text;

import bandmate.sprite.Cutout;

/**
 * Where the cells of text lie on a drawing, in its pixels from the ground point. The cell in column 0 begins at
 * {@code left}, and that in row 0 at {@code top}.
 *
 * @param doubled a column of pixels that counts twice, so that a face of odd width can be even, as cells are
 */
record CellGrid(double left, double top, double cellWidth, double cellHeight, int doubled) {
    static final int NO_COLUMN = Integer.MAX_VALUE / 2;

    CellGrid moved(double right, double down) {
        return new CellGrid(left + right, top + down, cellWidth, cellHeight, doubled);
    }

    /** The same grid, for the same drawing in another place. */
    CellGrid following(int right, int down) {
        return new CellGrid(left + right, top + down, cellWidth, cellHeight, doubled + right);
    }

    /** The column of the drawing that stands at this one of the grid. */
    int sourceColumn(int x) {
        return x > doubled ? x - 1 : x;
    }

    int firstColumnOf(Cutout art) {
        return (int) Math.floor((art.left() - left) / cellWidth);
    }

    int endColumnOf(Cutout art) {
        return (int) Math.ceil((art.right() + 1 - left) / cellWidth);
    }
}
