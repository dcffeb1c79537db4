package bandmate.pet.model;

import java.util.List;

/** Which way the pet faces. {@link #DOWN} is toward the viewer. */
public enum Direction {
    DOWN(0),
    DOWN_RIGHT(1),
    RIGHT(2),
    UP_RIGHT(3),
    UP(4),
    UP_LEFT(5),
    LEFT(6),
    DOWN_LEFT(7);

    private static final List<Direction> BY_ROW = List.of(values());

    private final int row;

    Direction(int row) {
        this.row = row;
    }

    public static Direction ofRow(int row) {
        return BY_ROW.get(Math.floorMod(row, BY_ROW.size()));
    }

    public boolean isLeftward() {
        return row > UP.row;
    }

    /**
     * This direction's row in an eight-row sheet.
     */
    public int row() {
        return row;
    }

    /**
     * Turns one eighth toward the goal. The pet turns through the front, and never shows its back.
     */
    public Direction toward(Direction goal) {
        return ofRow(row + Integer.signum(goal.eighthsFromViewer() - eighthsFromViewer()));
    }

    private int eighthsFromViewer() {
        return row <= UP.row ? row : row - BY_ROW.size();
    }
}
