package bandmate.image;

import bandmate.sprite.Pixels;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A picture as a short list of colours, and for each pixel its place in that list. */
public final class Palette {
    private final int[] colours;
    private final byte[] indexes;

    private Palette(int[] colours, byte[] indexes) {
        this.colours = colours;
        this.indexes = indexes;
    }

    /** The exact palette, unless the picture has over {@code most} colours, which is at most 256. */
    public static Optional<Palette> of(Pixels pixels, int most) {
        int[] colours = new int[most];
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
                    if (index == most) {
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

    /** Exact where it can be. Otherwise like colours are merged, each group into the first of them that was met. */
    public static Palette within(Pixels pixels, int most) {
        Optional<Palette> palette = of(pixels, most);
        for (int step = 4; palette.isEmpty(); step += step / 2) {
            int width = step;
            Map<Integer, Integer> groups = new HashMap<>();
            palette = of(pixels.recoloured(colour -> groups.computeIfAbsent(group(colour, width), g -> colour)), most);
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

    /** The picture as the JDK's indexed image, at the fewest bits a pixel. */
    public BufferedImage toImage(int width, int height) {
        int bits = size() <= 16 ? 4 : 8;
        IndexColorModel model = new IndexColorModel(bits, size(), colours, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(model, model.createCompatibleWritableRaster(width, height), false, null);
        image.getRaster().setDataElements(0, 0, width, height, indexes);
        return image;
    }
}
