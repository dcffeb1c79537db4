package bandmate.pet.figure;

import bandmate.pet.sprite.Cutout;

/**
 * Finds the axis of symmetry of a face.
 */
public final class Symmetry {
    private Symmetry() {}

    /**
     * The vertical line about which the drawing is most symmetric, in pixels right of the ground point. It is a multiple of 0.5.
     */
    public static double axisOf(Cutout front) {
        int best = 0;
        int mostAlike = 0;
        for (int doubled : new int[] {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
            int alike = 0;
            for (int y = 0; y < front.pixels().height(); y++) {
                for (int x = 0; x < front.pixels().width(); x++) {
                    int colour = front.pixels().at(x, y);
                    alike += colour != 0 && colour == front.pixels().at(doubled - 1 - 2 * front.left() - x, y) ? 1 : 0;
                }
            }
            if (alike > mostAlike) {
                mostAlike = alike;
                best = doubled;
            }
        }
        return best / 2.0;
    }
}
