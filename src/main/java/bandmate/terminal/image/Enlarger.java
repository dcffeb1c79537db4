package bandmate.terminal.image;

/**
 * Enlarges pixel art by any factor. At a fractional factor, nearest-neighbour scaling would make some lines twice as thick as others, so an output pixel that lies about evenly across two source pixels takes their mean. All other pixels keep the art's own colours, and the silhouette stays sharp.
 */
public final class Enlarger {
    /**
     * From this scale factor up, a line that is one pixel thicker is not noticeable.
     */
    private static final int MIN_UNBLENDED_SCALE = 3;

    private static final double MIN_BLEND_SHARE = 1 / 3.0;

    private final Pixels art;
    private final int[] columns;
    private final int[] rows;

    public Enlarger(Pixels art, int width, int height) {
        this.art = art;
        this.columns = sources(art.width(), width);
        this.rows = sources(art.height(), height);
    }

    /**
     * For each output pixel, the two source pixels that it blends. Most pairs name the same pixel twice.
     */
    private static int[] sources(int from, int to) {
        int[] pairs = new int[2 * to];
        double radius = to >= MIN_UNBLENDED_SCALE * from ? 1e-6 : 0.5 - MIN_BLEND_SHARE;
        for (int i = 0; i < to; i++) {
            pairs[2 * i] = (int) ((i + 0.5 - radius) * from / to);
            pairs[2 * i + 1] = (int) ((i + 0.5 + radius) * from / to);
        }
        return pairs;
    }

    public int at(int x, int y) {
        return mean(blendColumns(x, rows[2 * y]), blendColumns(x, rows[2 * y + 1]));
    }

    private int blendColumns(int x, int row) {
        return mean(art.at(columns[2 * x], row), art.at(columns[2 * x + 1], row));
    }

    private static int mean(int one, int other) {
        if (one == other || one == 0 || other == 0) {
            return one | other;
        }
        return (one & other) + ((one ^ other) >>> 1 & 0x7F7F7F7F);
    }
}
