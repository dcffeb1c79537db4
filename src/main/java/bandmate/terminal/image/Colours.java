package bandmate.terminal.image;

import java.util.function.IntUnaryOperator;

/** Arithmetic on ARGB colours. */
public final class Colours {
    public static final int BLACK = 0xFF000000;

    private static final int[] SIXTEEN = {
        0x000000, 0xC02020, 0x20B020, 0xC0A020, 0x3040D0, 0xA040B0, 0x20B0B0, 0xD0D0D0, 0x686868, 0xF84040, 0x50F050,
        0xF8F050, 0x6870F8, 0xF060F0, 0x50F0F0, 0xFFFFFF
    };
    private static final int[] CUBE_LEVELS = {0, 95, 135, 175, 215, 255};

    private Colours() {}

    public static int opaque(double red, double green, double blue) {
        return BLACK | (int) (red + 0.5) << 16 | (int) (green + 0.5) << 8 | (int) (blue + 0.5);
    }

    /**
     * Blends a colour over an opaque background.
     */
    public static int over(int colour, int background) {
        double cover = Pixels.alpha(colour) / 255.0;
        return opaque(
                Pixels.red(colour) * cover + Pixels.red(background) * (1 - cover),
                Pixels.green(colour) * cover + Pixels.green(background) * (1 - cover),
                Pixels.blue(colour) * cover + Pixels.blue(background) * (1 - cover));
    }

    /** Blends a colour over another, either of which may be translucent. */
    public static int blended(int colour, int under) {
        double cover = Pixels.alpha(colour) / 255.0;
        double total = cover + Pixels.alpha(under) / 255.0 * (1 - cover);
        return total == 0
                ? 0
                : (int) Math.round(255 * total) << 24
                        | (over((int) Math.round(255 * cover / total) << 24 | (colour & 0xFFFFFF), under) & 0xFFFFFF);
    }

    /**
     * Blends translucent pixels with the background, for outputs that have only transparent and opaque pixels.
     */
    public static Pixels withoutTranslucence(Pixels pixels, int background) {
        return pixels.recoloured(colour -> colour == 0 ? 0 : over(colour, background));
    }

    /** From 0 for black to 1 for white. */
    public static double brightness(int colour) {
        return (0.3 * Pixels.red(colour) + 0.59 * Pixels.green(colour) + 0.11 * Pixels.blue(colour)) / 255;
    }

    /** Of the pixels that are drawn, or 0 if none is. */
    public static double meanBrightness(Pixels art) {
        return art.drawn().mapToDouble(Colours::brightness).average().orElse(0);
    }

    /**
     * How different two colours look: 0 if they are equal, and 1 for black against white.
     */
    public static double distance(int one, int other) {
        int red = Pixels.red(one) - Pixels.red(other);
        int green = Pixels.green(one) - Pixels.green(other);
        int blue = Pixels.blue(one) - Pixels.blue(other);
        return Math.sqrt((3.0 * red * red + 4.0 * green * green + 2.0 * blue * blue) / 9) / 255;
    }

    /** The nearest of a terminal's 256 colours, leaving out the first sixteen, which are the user's theme. */
    public static int nearestIndexed(int colour) {
        return nearest(colour, 16, 256, Colours::indexed);
    }

    /**
     * The nearest of the sixteen ANSI colours, assuming a typical theme.
     */
    public static int nearestOfSixteen(int colour) {
        return nearest(colour, 0, SIXTEEN.length, index -> SIXTEEN[index]);
    }

    private static int nearest(int colour, int first, int end, IntUnaryOperator palette) {
        int nearest = first;
        for (int index = first + 1; index < end; index++) {
            if (distance(palette.applyAsInt(index), colour) < distance(palette.applyAsInt(nearest), colour)) {
                nearest = index;
            }
        }
        return nearest;
    }

    private static int indexed(int index) {
        if (index >= 232) {
            int grey = 8 + 10 * (index - 232);
            return opaque(grey, grey, grey);
        }
        int cube = index - 16;
        return opaque(CUBE_LEVELS[cube / 36], CUBE_LEVELS[cube / 6 % 6], CUBE_LEVELS[cube % 6]);
    }
}
