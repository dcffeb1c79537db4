package bandmate.scene.figure.text;

import bandmate.sprite.Cutout;
import bandmate.sprite.Pixels;

/** How far one drawing's head has moved in another, and whether it is the same head at all. */
record Registration(int right, int down, double likeness) {
    private static final int REACH = 2;
    private static final double HEAD_ENDS = 0.65;
    private static final double SAME_HEAD = 0.55;

    static Registration of(Cutout reference, Cutout other) {
        int right = (other.left() + other.right() - reference.left() - reference.right()) / 2;
        int down = other.top() - reference.top();
        Registration best = new Registration(right, down, 0);
        for (int y = down - REACH; y <= down + REACH; y++) {
            for (int x = right - REACH; x <= right + REACH; x++) {
                double likeness = likeness(reference, other, x, y);
                best = likeness > best.likeness ? new Registration(x, y, likeness) : best;
            }
        }
        return best;
    }

    private static double likeness(Cutout reference, Cutout other, int right, int down) {
        Pixels head = reference.pixels();
        // Large, smooth art is sampled.
        int step = 1 + head.height() / 64;
        int alike = 0;
        int drawn = 0;
        for (int y = 0; y < head.height() * HEAD_ENDS; y += step) {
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
        return likeness >= SAME_HEAD;
    }
}
