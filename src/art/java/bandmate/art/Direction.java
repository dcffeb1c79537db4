package bandmate.art;

/**
 * The rows of a sheet, in order. The source has five views, and the three leftward rows are mirrored from them.
 */
enum Direction {
    DOWN("front", false),
    DOWN_RIGHT("quarter", false),
    RIGHT("side", false),
    UP_RIGHT("away", false),
    UP("back", false),
    UP_LEFT("away", true),
    LEFT("side", true),
    DOWN_LEFT("quarter", true);

    private final String view;
    private final boolean leftward;

    Direction(String view, boolean leftward) {
        this.view = view;
        this.leftward = leftward;
    }

    /** Draws outlined layers, with this direction's view in place of each {@code *}. */
    Drawing draw(Parts parts, String layers) {
        Drawing drawing = parts.stack(layers.replace("*", view)).outlined();
        return leftward ? drawing.otherSide() : drawing;
    }
}
