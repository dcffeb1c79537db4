package bandmate.art;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Writes PNGs with a colour table, which keeps the jar small. */
final class IndexedPng {
    private IndexedPng() {}

    /** The image may have at most 256 colours. */
    static void write(BufferedImage image, Path file) throws IOException {
        int[] pixels = pixels(image);
        int[] colours = Arrays.stream(pixels).distinct().sorted().toArray();
        boolean small = colours.length <= 16;
        IndexColorModel table =
                new IndexColorModel(small ? 4 : 8, colours.length, colours, 0, true, -1, DataBuffer.TYPE_BYTE);
        int type = small ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        BufferedImage indexed = new BufferedImage(image.getWidth(), image.getHeight(), type, table);
        int[] indexes = Arrays.stream(pixels)
                .map(pixel -> Arrays.binarySearch(colours, pixel))
                .toArray();
        indexed.getRaster().setPixels(0, 0, image.getWidth(), image.getHeight(), indexes);
        ImageIO.write(indexed, "png", file.toFile());
    }

    /** ARGB values, row by row. */
    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
