package bandmate.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A clip laid out in SpriteCollab's format. {@code cell} is one frame's rectangle around the ground point.
 */
record Sheet(Clip clip, Rectangle cell) {
    /** Readers of the format expect the ground point this far below the middle of a frame. */
    private static final int GROUND_BELOW_MIDDLE = 4;

    private static final int HAND_REACH = 7;

    /** Takes the smallest cell, in multiples of eight pixels, that holds every frame. */
    static Sheet of(Clip clip) {
        Rectangle reach = clip.frames().stream()
                .map(Drawing::bounds)
                .reduce(Rectangle::union)
                .orElseThrow();
        int halfWidth = halfSize(reach.x, reach.width);
        int halfHeight = halfSize(reach.y + GROUND_BELOW_MIDDLE, reach.height);
        return new Sheet(
                clip, new Rectangle(-halfWidth, -halfHeight - GROUND_BELOW_MIDDLE, 2 * halfWidth, 2 * halfHeight));
    }

    BufferedImage anim(Palette palette) {
        return paint(palette, frame -> frame);
    }

    BufferedImage shadow(Palette markers, Drawing shadow) {
        return paint(markers, frame -> shadow);
    }

    BufferedImage offsets(Palette markers) {
        return paint(markers, Sheet::bodyPoints);
    }

    /**
     * Marks the head, centre and hands. All poses have similar proportions, so the points come from the frame's bounds.
     */
    private static Drawing bodyPoints(Drawing frame) {
        Rectangle box = frame.bounds();
        Spot centre = new Spot(0, box.y + box.height * 4 / 5);
        return new Drawing(Map.of(
                centre.plus(0, -box.height / 4),
                'k',
                centre,
                'g',
                centre.plus(-HAND_REACH, 0),
                'r',
                centre.plus(HAND_REACH, 0),
                'b'));
    }

    private BufferedImage paint(Palette palette, UnaryOperator<Drawing> content) {
        List<List<Drawing>> rows = clip.rows();
        int columns = clip.durations().size();
        BufferedImage sheet =
                new BufferedImage(columns * cell.width, rows.size() * cell.height, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns; column++) {
                BufferedImage frame = palette.paint(content.apply(rows.get(row).get(column)), cell);
                sheet.getRaster().setRect(column * cell.width, row * cell.height, frame.getRaster());
            }
        }
        return sheet;
    }

    private static int halfSize(int start, int length) {
        return (Math.max(-start, start + length) + 3) / 4 * 4;
    }
}
