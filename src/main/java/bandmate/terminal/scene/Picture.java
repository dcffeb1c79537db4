package bandmate.terminal.scene;

import bandmate.terminal.image.Pixels;

/** A figure in a box of whole cells, {@code offset} pixels from its left edge. Equal pictures look the same. */
public record Picture(Figure figure, int offset, int columns, int rows, CellSize cell) {
    public Pixels render() {
        return figure.render(columns * cell.width(), cell.heightOf(rows), offset);
    }

    public Picture showing(Figure other, int otherOffset) {
        return new Picture(other, otherOffset, columns, rows, cell);
    }
}
