package bandmate.terminal.graphics;

import bandmate.terminal.image.Palette;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;

/**
 * Encodes an image of transparent and opaque pixels as Sixel. In each strip the commonest colour is drawn first, and may also cover pixels that later colours overwrite. That gives longer runs, and about halves the size.
 */
final class SixelEncoder {
    private static final int STRIP = Capabilities.SIXEL_STRIP;
    private static final int MAX_COLOURS = 128;

    private final StringBuilder out = new StringBuilder();
    private final Palette palette;
    private final int width;
    private final int height;

    private SixelEncoder(Pixels pixels) {
        this.palette = Palette.within(pixels, MAX_COLOURS);
        this.width = pixels.width();
        this.height = pixels.height();
    }

    static String encode(Pixels pixels) {
        return new SixelEncoder(pixels).encode();
    }

    private String encode() {
        out.append(Ansi.ESC + "P0;1q\"1;1;").append(width).append(';').append(height);
        for (int index = 0; index < palette.size(); index++) {
            int colour = palette.colour(index);
            out.append('#').append(index).append(";2;").append(percent(Pixels.red(colour)));
            out.append(';').append(percent(Pixels.green(colour))).append(';').append(percent(Pixels.blue(colour)));
        }
        for (int top = 0; top < height; top += STRIP) {
            out.append(top == 0 ? "" : "-");
            strip(top);
        }
        return out.append(Ansi.STRING_END).toString();
    }

    private static int percent(int channel) {
        return Math.round(channel * 100 / 255f);
    }

    private void strip(int top) {
        int[][] bits = new int[palette.size()][width];
        int[] counts = new int[palette.size()];
        int[] unpainted = new int[width];
        for (int y = top; y < Math.min(height, top + STRIP); y++) {
            for (int x = 0; x < width; x++) {
                int index = palette.indexAt(y * width + x);
                if (palette.colour(index) != 0) {
                    bits[index][x] |= 1 << (y - top);
                    unpainted[x] |= 1 << (y - top);
                    counts[index]++;
                }
            }
        }
        String separator = "";
        for (int index = commonest(counts); counts[index] > 0; index = commonest(counts)) {
            out.append(separator).append('#').append(index);
            pass(bits[index], unpainted);
            counts[index] = 0;
            separator = "$";
        }
    }

    private static int commonest(int[] counts) {
        int commonest = 0;
        for (int index = 1; index < counts.length; index++) {
            commonest = counts[index] > counts[commonest] ? index : commonest;
        }
        return commonest;
    }

    /**
     * Paints every {@code needed} pixel, and any other {@code unpainted} pixel that lengthens a run.
     */
    private void pass(int[] needed, int[] unpainted) {
        int end = width;
        while (needed[end - 1] == 0) {
            end--;
        }
        for (int start = 0, x = 0; start < end; start = x) {
            int must = 0;
            int may = -1;
            while (x < end && ((must | needed[x]) & ~(may & unpainted[x])) == 0) {
                must |= needed[x];
                may &= unpainted[x];
                x++;
            }
            run((char) ('?' + must), x - start);
        }
        for (int x = 0; x < end; x++) {
            unpainted[x] &= ~needed[x];
        }
    }

    private void run(char sixel, int length) {
        if (length > 3) {
            out.append('!').append(length).append(sixel);
        } else {
            for (int i = 0; i < length; i++) {
                out.append(sixel);
            }
        }
    }
}
