package bandmate.pet.figure;

import bandmate.pet.sprite.Cutout;

/**
 * How the text cells are aligned on a drawing, in pixels from its ground point. Column 0 starts at {@code left}, and row 0 at {@code top}.
 * @param doubled a pixel column that is repeated, so that a face of odd width fits cells that are two dots wide
 */
record CellGrid(double left, double top, double cellWidth, double cellHeight, int doubled) {
    static final int NO_COLUMN = Integer.MAX_VALUE / 2;

    CellGrid moved(double right, double down) {
        return new CellGrid(left + right, top + down, cellWidth, cellHeight, doubled);
    }

    /**
     * Moves the grid, and its doubled column, along with the drawing.
     */
    CellGrid following(int right, int down) {
        return new CellGrid(left + right, top + down, cellWidth, cellHeight, doubled + right);
    }

    /**
     * Maps a pixel column of the grid to a pixel column of the drawing.
     */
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
