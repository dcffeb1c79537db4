package bandmate.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** A close-up for one emotion, with the colours of its backdrop. */
record Portrait(String name, Drawing drawing, Palette backdrop) {
    private static final Rectangle WINDOW = new Rectangle(-20, 0, 40, 40);

    BufferedImage paint(Palette coat) {
        return coat.with(backdrop).paint(drawing, WINDOW);
    }
}
