package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.terminal.image.Pixels;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.NodeList;

/**
 * An image whose size is checked before it is decoded. Every failure is thrown as a {@link Problem}.
 */
public final class ImageFile {
    private static final int MAX_CLIP_PIXELS = 4_000_000;
    private static final int MAX_SIDE = 8_192;
    private static final int MAX_PIXELS = 12_000_000;

    /**
     * The lossy WebP decoder needs many times the memory of the decoded image.
     */
    private static final int MAX_LOSSY_PIXELS = 4_000_000;

    private final String name;
    private final ImageReader reader;
    private final int width;
    private final int height;

    /**
     * An operation on the image's decoder.
     */
    interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    public ImageFile(byte[] bytes, String name) {
        this.name = name;
        ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            throw new Problem(name + (bytes.length == 0 ? " is empty" : " is not a PNG, GIF, WebP or JPEG image"));
        }
        reader = readers.next();
        reader.setInput(in, false, false);
        width = read(decoder -> decoder.getWidth(0));
        height = read(decoder -> decoder.getHeight(0));
        if (width > MAX_SIDE || height > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new Problem(name + " is " + width + "×" + height + ", over the limit of " + MAX_SIDE + " a side and "
                    + MAX_PIXELS / 1_000_000 + " million pixels");
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    public BufferedImage whole() {
        if ((long) width * height > MAX_LOSSY_PIXELS && read(ImageFile::isLossy)) {
            throw new Problem(name + " is " + width + "×" + height + ", over the limit of "
                    + MAX_LOSSY_PIXELS / 1_000_000 + " million pixels for a lossy image. Save it smaller, or as a PNG");
        }
        return read(decoder -> decoder.read(0));
    }

    /** For use inside {@link #read}, which reports a failure. */
    static Pixels frameOf(ImageReader decoder, int index) {
        try {
            return Pixels.of(decoder.read(index));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isLossy(ImageReader decoder) throws IOException {
        NodeList found = ((IIOMetadataNode)
                        decoder.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName))
                .getElementsByTagName("Lossless");
        return found.getLength() == 0
                || !((IIOMetadataNode) found.item(0)).getAttribute("value").equalsIgnoreCase("true");
    }

    /** Decodes only the left part of some lines, and stops reading after the last of them. */
    BufferedImage lines(int top, int lines, int columns) {
        if ((long) columns * lines > MAX_CLIP_PIXELS) {
            throw new Problem(name + " has over the limit of " + MAX_CLIP_PIXELS / 1_000_000
                    + " million pixels in the frames that are played");
        }
        return read(decoder -> {
            ImageReadParam region = decoder.getDefaultReadParam();
            region.setSourceRegion(new Rectangle(0, top, columns, lines));
            decoder.addIIOReadUpdateListener(new StopAfterLine(lines - 1));
            BufferedImage image = decoder.read(0, region);
            decoder.removeAllIIOReadUpdateListeners();
            return image;
        });
    }

    <T> T read(Reading<T> reading) {
        try {
            return reading.from(reader);
        } catch (Problem e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders throw all kinds of unchecked exceptions on damaged input.
            throw new Problem(name + " is damaged or cut short");
        } catch (OutOfMemoryError e) {
            throw new Problem(name + " takes too much memory to read. Save it smaller");
        }
    }
}
