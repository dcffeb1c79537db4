package bandmate.terminal.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An indexed image: a short list of colours, and each pixel's index into that list.
 */
public final class Palette {
    private final int[] colours;
    private final byte[] indexes;

    private Palette(int[] colours, byte[] indexes) {
        this.colours = colours;
        this.indexes = indexes;
    }

    /**
     * Returns the exact palette, or empty if the image has more than {@code maxColours} colours. {@code maxColours} is at most 256.
     */
    public static Optional<Palette> of(Pixels pixels, int maxColours) {
        int[] colours = new int[maxColours];
        byte[] indexes = new byte[pixels.width() * pixels.height()];
        int count = 0;
        int index = 0;
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                int colour = pixels.at(x, y);
                if (count == 0 || colours[index] != colour) {
                    index = 0;
                    while (index < count && colours[index] != colour) {
                        index++;
                    }
                    if (index == maxColours) {
                        return Optional.empty();
                    }
                    colours[index] = colour;
                    count = Math.max(count, index + 1);
                }
                indexes[y * pixels.width() + x] = (byte) index;
            }
        }
        return Optional.of(new Palette(Arrays.copyOf(colours, count), indexes));
    }

    /**
     * Returns the exact palette if it fits. Otherwise merges each group of similar colours into the first one found.
     */
    public static Palette within(Pixels pixels, int maxColours) {
        Optional<Palette> palette = of(pixels, maxColours);
        for (int step = 4; palette.isEmpty(); step += step / 2) {
            int width = step;
            Map<Integer, Integer> groups = new HashMap<>();
            palette = of(
                    pixels.recoloured(colour -> groups.computeIfAbsent(group(colour, width), g -> colour)), maxColours);
        }
        return palette.get();
    }

    private static int group(int colour, int width) {
        return (Pixels.alpha(colour) / 64) << 24
                | (Pixels.red(colour) / width) << 16
                | (Pixels.green(colour) / width) << 8
                | (Pixels.blue(colour) / width);
    }

    public int size() {
        return colours.length;
    }

    public int colour(int index) {
        return colours[index];
    }

    /** The index of the colour of the pixel at {@code y * width + x}. */
    public int indexAt(int pixel) {
        return indexes[pixel] & 0xFF;
    }

    /**
     * Converts to the JDK's indexed image, at 4 or 8 bits a pixel.
     */
    public BufferedImage toImage(int width, int height) {
        int bits = size() <= 16 ? 4 : 8;
        IndexColorModel model = new IndexColorModel(bits, size(), colours, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(model, model.createCompatibleWritableRaster(width, height), false, null);
        image.getRaster().setDataElements(0, 0, width, height, indexes);
        return image;
    }
}
