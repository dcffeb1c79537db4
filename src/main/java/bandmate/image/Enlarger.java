package bandmate.image;

import bandmate.sprite.Pixels;

/**
 * Enlarges pixel art by any factor. Where that is not a whole number, the nearest pixel alone would make some lines
 * twice as thick as others, so a new pixel that lies about evenly across two old ones takes their mean. All else keeps
 * the art's own colours, and the silhouette stays hard.
 */
public final class Enlarger {
    /** From this factor on, a line that is one pixel thicker no longer shows. */
    private static final int NEEDS_NO_BLENDING = 3;

    private static final double LEAST_SHARE = 1 / 3.0;

    private final Pixels art;
    private final int[] columns;
    private final int[] rows;

    public Enlarger(Pixels art, int width, int height) {
        this.art = art;
        this.columns = sources(art.width(), width);
        this.rows = sources(art.height(), height);
    }

    /** For each new pixel, the two old ones that it shows, which are mostly the same one. */
    private static int[] sources(int from, int to) {
        int[] pairs = new int[2 * to];
        double reach = to >= NEEDS_NO_BLENDING * from ? 1e-6 : 0.5 - LEAST_SHARE;
        for (int i = 0; i < to; i++) {
            pairs[2 * i] = (int) ((i + 0.5 - reach) * from / to);
            pairs[2 * i + 1] = (int) ((i + 0.5 + reach) * from / to);
        }
        return pairs;
    }

    public int at(int x, int y) {
        return mean(across(x, rows[2 * y]), across(x, rows[2 * y + 1]));
    }

    private int across(int x, int row) {
        return mean(art.at(columns[2 * x], row), art.at(columns[2 * x + 1], row));
    }

    private static int mean(int one, int other) {
        if (one == other || one == 0 || other == 0) {
            return one | other;
        }
        return (one & other) + ((one ^ other) >>> 1 & 0x7F7F7F7F);
    }
}
