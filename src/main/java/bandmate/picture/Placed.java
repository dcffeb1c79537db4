package bandmate.picture;

/** A picture at a cell of the band, counted from 0 at its top left. */
public record Placed(Picture picture, int row, int column) {
    public int endColumn() {
        return column + picture.columns();
    }

    /** Whether the other covers the very same cells. */
    public boolean sharesBox(Placed other) {
        return row == other.row
                && column == other.column
                && picture.columns() == other.picture.columns()
                && picture.rows() == other.picture.rows();
    }
}
