package bandmate.cli.lab;

import bandmate.pet.sprite.Cutout;
import bandmate.terminal.image.Palette;
import bandmate.terminal.image.Pixels;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes a looping GIF, in which each frame holds only the rectangle that changed.
 */
final class GifWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private Pixels previous = Pixels.NONE;

    /**
     * Frames must be opaque, and all of one size.
     */
    void add(Pixels frame, long millis) {
        Cutout changed = changesIn(frame);
        Pixels patch = changed.pixels();
        BufferedImage image = Palette.within(patch, 256).toImage(patch.width(), patch.height());
        try {
            if (previous.width() == 0) {
                writer.setOutput(out);
                writer.prepareWriteSequence(null);
            }
            ImageWriteParam inOrder = writer.getDefaultWriteParam();
            inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.writeToSequence(new IIOImage(image, null, metadata(image, changed, millis)), inOrder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        previous = frame;
    }

    private Cutout changesIn(Pixels frame) {
        int[] argb = new int[frame.width() * frame.height()];
        for (int i = 0; i < argb.length; i++) {
            int colour = frame.at(i % frame.width(), i / frame.width());
            argb[i] = colour == previous.at(i % frame.width(), i / frame.width()) ? 0 : colour;
        }
        Cutout changed = Cutout.trim(new Pixels(frame.width(), frame.height(), argb), 0, 0);
        return changed.isEmpty() ? new Cutout(new Pixels(1, 1, new int[] {frame.at(0, 0)}), 0, 0) : changed;
    }

    private IIOMetadata metadata(BufferedImage image, Cutout place, long millis) throws IOException {
        IndexColorModel colours = (IndexColorModel) image.getColorModel();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", place.left(),
                        "imageTopPosition", place.top(),
                        "imageWidth", image.getWidth(),
                        "imageHeight", image.getHeight(),
                        "interlaceFlag", "FALSE")));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "delayTime",
                        Math.min(0xFFFF, millis / 10),
                        "transparentColorFlag",
                        colours.getTransparentPixel() >= 0,
                        "transparentColorIndex",
                        Math.max(0, colours.getTransparentPixel()))));
        if (previous.width() == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    byte[] finish() {
        try (out) {
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
