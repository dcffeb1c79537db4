package bandmate.terminal.scene;

/**
 * A picture at a cell of the band, counted from 0 at the top left. {@code id} identifies the same object from scene to scene.
 */
public record Placed(String id, Picture picture, int row, int column) {
    public static final String PET = "pet";
    public static final String PORTRAIT = "portrait";
    public static final String EGG = "egg";

    /** Another figure in the same place. */
    public Placed showing(Figure figure) {
        return new Placed(id, picture.showing(figure, picture.offset()), row, column);
    }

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

    /**
     * The figure's left edge, in pixels from the band's left edge.
     */
    public int x() {
        return column * picture.cell().width() + picture.offset();
    }

    boolean overlaps(int top, int rows, int left, int right) {
        return top < row + picture.rows() && row < top + rows && left < endColumn() && column < right;
    }
}
