package bandmate.terminal.scene;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Outline;
import bandmate.terminal.image.Pixels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One cell of a picture that is drawn in text. A colour of 0 means the terminal's default.
 */
public record TextCell(int character, int foreground, int background) {
    private static final double LIGHTEST_EDGE = 0.84;

    /**
     * Converts a picture to cells, row by row. Its {@link CellSize} must be a text one.
     */
    public static List<List<TextCell>> grid(Picture picture) {
        Glyphs glyphs = picture.cell().glyphs().orElseThrow();
        Pixels dots = picture.render();
        List<List<TextCell>> rows = new ArrayList<>();
        for (int y = 0; y < dots.height(); y += glyphs.rows()) {
            List<TextCell> row = new ArrayList<>();
            for (int x = 0; x < dots.width(); x += Glyphs.COLUMNS) {
                row.add(of(dots.crop(x, y, Glyphs.COLUMNS, glyphs.rows()), glyphs));
            }
            rows.add(row);
        }
        return rows;
    }

    /**
     * If a font's glyph does not fill the cell, the background shows as a seam. So a cell of one colour becomes a space, and with two colours the commoner is the background, provided that a glyph exists for the other.
     */
    private static TextCell of(Pixels dots, Glyphs glyphs) {
        int first = dots.at(0, 0);
        int second = first;
        int shape = 0;
        for (int dot = 0; dot < dots.width() * dots.height(); dot++) {
            int colour = dots.at(dot % Glyphs.COLUMNS, dot / Glyphs.COLUMNS);
            second = second == first ? colour : second;
            shape |= colour == first ? 0 : 1 << dot;
        }
        if (shape == 0) {
            return new TextCell(' ', 0, first);
        }
        int inverse = ~shape & glyphs.full();
        boolean inverted = second == 0
                || (first != 0
                        && (!glyphs.characters().containsKey(shape)
                                || (Integer.bitCount(inverse) < Integer.bitCount(shape)
                                        && glyphs.characters().containsKey(inverse))));
        int foreground = inverted ? first : second;
        int background = inverted ? second : first;
        return new TextCell(
                nearest(inverted ? inverse : shape, glyphs),
                background == 0 ? visibleOnAnyBackground(foreground) : foreground,
                background);
    }

    /**
     * An exact glyph exists for every shape, except where an emote overlaps the body.
     */
    private static int nearest(int shape, Glyphs glyphs) {
        Integer exact = glyphs.characters().get(shape);
        return exact != null
                ? exact
                : Collections.min(
                                glyphs.characters().entrySet(),
                                Comparator.comparing(glyph -> Integer.bitCount(glyph.getKey() ^ shape)))
                        .getValue();
    }

    /**
     * Text art has no outline, so a white edge would vanish on a light background, and a black one on a dark background.
     */
    private static int visibleOnAnyBackground(int colour) {
        double brightness = Colours.brightness(colour);
        if (brightness > LIGHTEST_EDGE) {
            double shade = LIGHTEST_EDGE / brightness;
            return Colours.opaque(
                    Pixels.red(colour) * shade, Pixels.green(colour) * shade, Pixels.blue(colour) * shade);
        }
        return Outline.isInvisible(colour) ? Outline.DARKEST : colour;
    }
}
