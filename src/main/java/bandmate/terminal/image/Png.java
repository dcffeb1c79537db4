package bandmate.terminal.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Encodes images as small indexed PNGs.
 */
public final class Png {
    private static final ImageWriter WRITER =
            ImageIO.getImageWritersByFormatName("png").next();

    private Png() {}

    public static synchronized byte[] encode(Pixels pixels) {
        ImageWriteParam compression = WRITER.getDefaultWriteParam();
        compression.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        compression.setCompressionQuality(0.3f);
        BufferedImage image = Palette.within(pixels, 256).toImage(pixels.width(), pixels.height());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            WRITER.setOutput(out);
            WRITER.write(null, new IIOImage(image, null, null), compression);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static String base64(Pixels pixels) {
        return Base64.getEncoder().encodeToString(encode(pixels));
    }
}
