package bandmate.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * All the art on one enlarged page, for visual review. It has no labels, so it needs no fonts.
 */
final class ContactSheet {
    private static final int ZOOM = 3;
    private static final int GAP = 2;
    private static final Color DARK = new Color(0x1e1e2e);
    private static final Rectangle FRAME_WINDOW = new Rectangle(-20, -34, 41, 37);

    private record Strip(Color background, List<BufferedImage> images) {
        int width() {
            return GAP
                    + images.stream().mapToInt(image -> image.getWidth() + GAP).sum();
        }

        int height() {
            return 2 * GAP
                    + images.stream().mapToInt(BufferedImage::getHeight).max().orElse(0);
        }
    }

    private ContactSheet() {}

    /** Directions, portraits and emotes are on the left; the clips, in AnimData's order, are on the right. */
    static BufferedImage of(Source source) throws IOException {
        List<Strip> left = overview(source);
        List<Strip> right = clips(source);
        BufferedImage page = new BufferedImage(
                ZOOM * (width(left) + width(right)),
                ZOOM * Math.max(height(left), height(right)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = page.createGraphics();
        graphics.setColor(DARK);
        graphics.fillRect(0, 0, page.getWidth(), page.getHeight());
        graphics.scale(ZOOM, ZOOM);
        drawColumn(graphics, left, 0);
        drawColumn(graphics, right, width(left));
        graphics.dispose();
        return page;
    }

    private static List<Strip> overview(Source source) throws IOException {
        List<Strip> strips = new ArrayList<>();
        List<Drawing> turn = source.clip("Rotate").rows().get(0);
        for (Color background : List.of(Color.BLACK, DARK, Color.WHITE)) {
            strips.add(frames(background, source.coat(), turn));
            strips.add(frames(background, source.shinyCoat(), turn));
            for (boolean tiny : List.of(false, true)) {
                strips.add(strip(
                        background,
                        source.palette("icons"),
                        source.icons().entrySet().stream()
                                .filter(icon -> icon.getKey().endsWith("-tiny") == tiny)
                                .map(Map.Entry::getValue)
                                .toList(),
                        Drawing::bounds));
            }
        }
        for (Palette coat : List.of(source.coat(), source.shinyCoat())) {
            strips.add(new Strip(
                    DARK,
                    source.portraits().stream()
                            .map(portrait -> portrait.paint(coat))
                            .toList()));
        }
        for (List<Drawing> row : source.clip("Walk").rows()) {
            strips.add(frames(DARK, source.coat(), row));
        }
        return strips;
    }

    private static List<Strip> clips(Source source) throws IOException {
        Palette palette = source.coat();
        return source.clips().stream()
                .filter(clip -> !List.of("Walk", "Rotate").contains(clip.name()))
                .map(clip -> frames(DARK, palette, clip.rows().get(0)))
                .toList();
    }

    private static Strip frames(Color background, Palette palette, List<Drawing> frames) {
        return strip(background, palette, frames, frame -> FRAME_WINDOW);
    }

    private static Strip strip(
            Color background, Palette palette, Collection<Drawing> drawings, Function<Drawing, Rectangle> window) {
        return new Strip(
                background,
                drawings.stream()
                        .map(drawing -> palette.paint(drawing, window.apply(drawing)))
                        .toList());
    }

    private static void drawColumn(Graphics2D graphics, List<Strip> strips, int left) {
        int y = 0;
        for (Strip strip : strips) {
            graphics.setColor(strip.background());
            graphics.fillRect(left, y, width(strips), strip.height());
            int x = left + GAP;
            for (BufferedImage image : strip.images()) {
                graphics.drawImage(image, x, y + GAP, null);
                x += image.getWidth() + GAP;
            }
            y += strip.height();
        }
    }

    private static int width(List<Strip> strips) {
        return strips.stream().mapToInt(Strip::width).max().orElse(0);
    }

    private static int height(List<Strip> strips) {
        return strips.stream().mapToInt(Strip::height).sum();
    }
}
