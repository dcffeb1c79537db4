package bandmate.sprite;

/**
 * The positions of a frame's head and hands, in pixels from the ground point. Left and right are the viewer's.
 */
public record BodyPoints(int headX, int headY, int leftHandX, int rightHandX, int handY) {
    /**
     * Estimates the points from the body's bounds, for art that does not mark them.
     */
    static BodyPoints estimated(Cutout body) {
        int middle = (body.left() + body.right()) / 2;
        int reach = body.pixels().width() * 3 / 8;
        int height = body.pixels().height();
        return new BodyPoints(
                middle, body.top() + height * 2 / 5, middle - reach, middle + reach, body.top() + height * 4 / 5);
    }

    /**
     * Reads the points from an Offsets frame, where the head is black and the hands are red and blue. Marks on the same pixel mix their colours, or hide the head's mark.
     */
    static BodyPoints marked(Pixels marks, int groundX, int groundY, Cutout body) {
        BodyPoints guess = estimated(body);
        int headX = guess.headX;
        int headY = guess.headY;
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int handY = guess.handY;
        for (int y = 0; y < marks.height(); y++) {
            for (int x = 0; x < marks.width(); x++) {
                int mark = marks.at(x, y);
                if ((mark & 0x800080) != 0) {
                    handY = x - groundX > right ? y - groundY : handY;
                    left = Math.min(left, x - groundX);
                    right = Math.max(right, x - groundX);
                } else if (mark != 0 && Pixels.green(mark) < 128) {
                    headX = x - groundX;
                    headY = y - groundY;
                }
            }
        }
        return left > right
                ? new BodyPoints(headX, headY, guess.leftHandX, guess.rightHandX, handY)
                : new BodyPoints(headX, headY, left, right, handY);
    }
}
