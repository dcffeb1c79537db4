package bandmate.terminal.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable image of ARGB values, row by row, compared by value. A transparent pixel is always 0.
 */
public final class Pixels {
    public static final Pixels NONE = new Pixels(0, 0, new int[0]);

    private final int width;
    private final int height;
    private final int[] argb;
    private int hash;

    /**
     * Takes ownership of the array: the caller must not change it afterwards.
     */
    public Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /**
     * Copies a region of the image. Real sheets have transparent pixels that still hold a colour; those become 0.
     */
    public static Pixels of(BufferedImage image, int left, int top, int width, int height) {
        int[] argb = new int[width * height];
        int bands = image.getRaster().getNumBands();
        int[] samples = new int[width * bands];
        boolean isGrey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(left, top + y, width, 1, samples);
            for (int x = 0, at = 0, colour = 0; x < width; x++, at += bands) {
                // Runs of one colour are converted once. Sheets are mostly margin, and converting every pixel would
                // dominate start-up time.
                if (x == 0 || !repeats(samples, at, bands)) {
                    colour = isGrey ? grey(image, samples, at) : image.getRGB(left + x, top + y);
                }
                argb[y * width + x] = alpha(colour) == 0 ? 0 : colour;
            }
        }
        return new Pixels(width, height, argb);
    }

    /**
     * Reads a grey sample directly, because getRGB treats it as linear light and makes it too bright.
     */
    private static int grey(BufferedImage image, int[] samples, int at) {
        int max = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        int alpha = image.getColorModel().hasAlpha() ? samples[at + 1] * 255 / max : 255;
        return alpha << 24 | samples[at] * 255 / max * 0x010101;
    }

    /** {@code colourAt} is given an x and a y. */
    public static Pixels generate(int width, int height, IntBinaryOperator colourAt) {
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = colourAt.applyAsInt(i % width, i / width);
        }
        return new Pixels(width, height, argb);
    }

    public static Pixels ofBytes(int width, int height, byte[] bytes) {
        int[] argb = new int[width * height];
        ByteBuffer.wrap(bytes).asIntBuffer().get(argb);
        return new Pixels(width, height, argb);
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * argb.length);
        bytes.asIntBuffer().put(argb);
        return bytes.array();
    }

    private static boolean repeats(int[] samples, int at, int bands) {
        for (int i = at; i < at + bands; i++) {
            if (samples[i] != samples[i - bands]) {
                return false;
            }
        }
        return true;
    }

    public static Pixels of(BufferedImage image) {
        return of(image, 0, 0, image.getWidth(), image.getHeight());
    }

    public static int alpha(int argb) {
        return argb >>> 24;
    }

    public static int red(int argb) {
        return argb >> 16 & 0xFF;
    }

    public static int green(int argb) {
        return argb >> 8 & 0xFF;
    }

    public static int blue(int argb) {
        return argb & 0xFF;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /**
     * Returns 0, transparent, outside the image.
     */
    public int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : argb[y * width + x];
    }

    /** The colour of each pixel that is not transparent. */
    public IntStream drawn() {
        return Arrays.stream(argb).filter(colour -> colour != 0);
    }

    /** Whether any of this pixel's four neighbours is transparent. */
    public boolean isOnEdge(int x, int y) {
        return at(x - 1, y) == 0 || at(x + 1, y) == 0 || at(x, y - 1) == 0 || at(x, y + 1) == 0;
    }

    public Pixels crop(int left, int top, int newWidth, int newHeight) {
        return generate(newWidth, newHeight, (x, y) -> at(left + x, top + y));
    }

    public Pixels mirrored() {
        return generate(width, height, (x, y) -> at(width - 1 - x, y));
    }

    public Pixels recoloured(IntUnaryOperator change) {
        int[] changed = new int[argb.length];
        for (int i = 0; i < argb.length; i++) {
            changed[i] = i > 0 && argb[i] == argb[i - 1] ? changed[i - 1] : change.applyAsInt(argb[i]);
        }
        return new Pixels(width, height, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pixels that && width == that.width && Arrays.equals(argb, that.argb);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = 31 * width + Arrays.hashCode(argb);
        }
        return hash;
    }
}
