package bandmate.pet.sprite;

import bandmate.terminal.image.Pixels;

/**
 * An image trimmed of its transparent margin, with its top left corner measured from the ground point.
 */
public record Cutout(Pixels pixels, int left, int top) {
    public static final Cutout NONE = new Cutout(Pixels.NONE, 0, 0);

    /** Trims a picture whose ground point is at {@code groundX}, {@code groundY}. */
    public static Cutout trim(Pixels picture, int groundX, int groundY) {
        int left = picture.width();
        int top = picture.height();
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.at(x, y) != 0) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        if (right == 0) {
            return NONE;
        }
        return new Cutout(picture.crop(left, top, right - left, bottom - top), left - groundX, top - groundY);
    }

    public boolean isEmpty() {
        return pixels.width() == 0;
    }

    public int right() {
        return left + pixels.width();
    }

    public int bottom() {
        return top + pixels.height();
    }

    public Cutout raised(int by) {
        return new Cutout(pixels, left, top - by);
    }

    /** About the ground point. */
    Cutout mirrored() {
        return new Cutout(pixels.mirrored(), -right(), top);
    }
}
