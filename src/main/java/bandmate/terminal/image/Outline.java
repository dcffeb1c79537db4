package bandmate.terminal.image;

/** Keeps the black edges of a drawing from vanishing on a black background. */
public final class Outline {
    /** It shows on black, and still reads as dark on white. */
    public static final int DARKEST = 0xFF4A4A56;

    private static final double INVISIBLE_BELOW = 0.12;
    private static final int REACH = 2;

    private Outline() {}

    /** Lightens the black that is near the drawing's edge. Eyes and other inner marks stay black. */
    public static Pixels lifted(Pixels art) {
        return Pixels.generate(
                art.width(), art.height(), (x, y) -> reachesEdge(art, x, y, REACH) ? DARKEST : art.at(x, y));
    }

    /** Whether this pixel is black, and joined to the edge by at most this many black pixels. */
    private static boolean reachesEdge(Pixels art, int x, int y, int steps) {
        if (steps == 0 || !isInvisible(art.at(x, y))) {
            return false;
        }
        return art.isOnEdge(x, y)
                || reachesEdge(art, x - 1, y, steps - 1)
                || reachesEdge(art, x + 1, y, steps - 1)
                || reachesEdge(art, x, y - 1, steps - 1)
                || reachesEdge(art, x, y + 1, steps - 1);
    }

    public static boolean isInvisible(int colour) {
        return Pixels.alpha(colour) == 0xFF && Colours.brightness(colour) < INVISIBLE_BELOW;
    }
}
