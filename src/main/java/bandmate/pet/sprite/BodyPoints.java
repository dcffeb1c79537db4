package bandmate.pet.sprite;

import bandmate.terminal.image.Pixels;

/** The place of a frame's head and the height of its hands, in pixels right of and below the ground point. */
public record BodyPoints(int headX, int headY, int handY) {
    /** Estimates the points from the body's bounds, for art that does not mark them. */
    static BodyPoints estimated(Cutout body) {
        int height = body.pixels().height();
        return new BodyPoints(
                (body.left() + body.right()) / 2, body.top() + height * 2 / 5, body.top() + height * 4 / 5);
    }

    /**
     * Reads the points from an Offsets frame, where the head is black and the hands are red and blue. The hand on the
     * viewer's right counts. Marks on the same pixel mix their colours, or hide the head's mark.
     */
    static BodyPoints marked(Pixels marks, int groundX, int groundY, Cutout body) {
        BodyPoints guess = estimated(body);
        int headX = guess.headX;
        int headY = guess.headY;
        int handY = guess.handY;
        int handX = -1;
        for (int y = 0; y < marks.height(); y++) {
            for (int x = 0; x < marks.width(); x++) {
                int mark = marks.at(x, y);
                boolean isHand = (mark & 0x800080) != 0;
                if (isHand && x > handX) {
                    handX = x;
                    handY = y - groundY;
                } else if (!isHand && mark != 0 && Pixels.green(mark) < 128) {
                    headX = x - groundX;
                    headY = y - groundY;
                }
            }
        }
        return new BodyPoints(headX, headY, handY);
    }
}
