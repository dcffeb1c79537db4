package bandmate.scene;

import bandmate.image.Colours;
import bandmate.sprite.Pixels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One cell of a picture that is drawn in text. A colour of 0 is the terminal's own. */
public record TextCell(int character, int foreground, int background) {
    private static final double LIGHTEST_EDGE = 0.84;
    private static final int DARKEST_EDGE = 0xFF3C3C46;

    /** The cells of a picture whose cell size is in glyphs, row by row. */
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
     * Where a font's glyph falls short of the cell, the background shows as a seam. So a cell of one colour is a space,
     * and of two the commoner is the background, wherever there is a glyph for the other.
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
        int ink = inverted ? first : second;
        int paper = inverted ? second : first;
        return new TextCell(
                nearest(inverted ? inverse : shape, glyphs), paper == 0 ? visibleOnAnyBackground(ink) : ink, paper);
    }

    /** Only where an emote meets the body is there no exact glyph. */
    private static int nearest(int shape, Glyphs glyphs) {
        Integer exact = glyphs.characters().get(shape);
        return exact != null
                ? exact
                : Collections.min(
                                glyphs.characters().entrySet(),
                                Comparator.comparing(glyph -> Integer.bitCount(glyph.getKey() ^ shape)))
                        .getValue();
    }

    /** With no outline, white at the edge would be lost on a light background, and black on a dark one. */
    private static int visibleOnAnyBackground(int colour) {
        double brightness = Colours.brightness(colour);
        if (brightness > LIGHTEST_EDGE) {
            double shade = LIGHTEST_EDGE / brightness;
            return Colours.opaque(
                    Pixels.red(colour) * shade, Pixels.green(colour) * shade, Pixels.blue(colour) * shade);
        }
        return brightness < 0.08 ? DARKEST_EDGE : colour;
    }
}
