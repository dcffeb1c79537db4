package bandmate.pet.figure;

import bandmate.pet.sprite.Cutout;
import bandmate.terminal.image.Pixels;

/**
 * Image registration: how far the head has moved between two drawings, and how well it matches there.
 */
record Registration(int right, int down, double similarity) {
    private static final int SEARCH_RADIUS = 2;
    private static final double HEAD_FRACTION = 0.65;
    private static final double MIN_SIMILARITY = 0.55;

    static Registration of(Cutout reference, Cutout other) {
        int right = (other.left() + other.right() - reference.left() - reference.right()) / 2;
        int down = other.top() - reference.top();
        Registration best = new Registration(right, down, 0);
        for (int y = down - SEARCH_RADIUS; y <= down + SEARCH_RADIUS; y++) {
            for (int x = right - SEARCH_RADIUS; x <= right + SEARCH_RADIUS; x++) {
                double similarity = similarity(reference, other, x, y);
                best = similarity > best.similarity ? new Registration(x, y, similarity) : best;
            }
        }
        return best;
    }

    private static double similarity(Cutout reference, Cutout other, int right, int down) {
        Pixels head = reference.pixels();
        // Large art is compared at every few pixels only.
        int step = 1 + head.height() / 64;
        int alike = 0;
        int drawn = 0;
        for (int y = 0; y < head.height() * HEAD_FRACTION; y += step) {
            for (int x = 0; x < head.width(); x += step) {
                int colour = head.at(x, y);
                int moved = other.pixels()
                        .at(x + reference.left() + right - other.left(), y + reference.top() + down - other.top());
                drawn += colour == 0 ? 0 : 1;
                alike += colour != 0 && colour == moved ? 1 : 0;
            }
        }
        return drawn == 0 ? 0 : (double) alike / drawn;
    }

    boolean isSameHead() {
        return similarity >= MIN_SIMILARITY;
    }
}
