package bandmate.pet.sprite;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.w3c.dom.NodeList;

/** Reads where each of a GIF's frames goes. */
final class GifFrames {
    private GifFrames() {}

    static Loop read(ImageReader gif, String name) throws IOException {
        IIOMetadataNode screen = child(gif.getStreamMetadata(), "LogicalScreenDescriptor");
        List<Loop.Patch> patches = new ArrayList<>();
        for (int index = 0, count = gif.getNumImages(true); index < count; index++) {
            IIOMetadataNode place = child(gif.getImageMetadata(index), "ImageDescriptor");
            IIOMetadataNode control = child(gif.getImageMetadata(index), "GraphicControlExtension");
            int frame = index;
            patches.add(new Loop.Patch(
                    new Rectangle(
                            number(place, "imageLeftPosition"),
                            number(place, "imageTopPosition"),
                            gif.getWidth(index),
                            gif.getHeight(index)),
                    10 * number(control, "delayTime"),
                    switch (control.getAttribute("disposalMethod")) {
                        case "restoreToBackgroundColor" -> Loop.Disposal.CLEAR;
                        case "restoreToPrevious" -> Loop.Disposal.RESTORE;
                        default -> Loop.Disposal.KEEP;
                    },
                    true,
                    () -> ImageFile.frameOf(gif, frame)));
        }
        return Loop.compose(number(screen, "logicalScreenWidth"), number(screen, "logicalScreenHeight"), patches, name);
    }

    private static IIOMetadataNode child(IIOMetadata metadata, String name) {
        NodeList found = ((IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName()))
                .getElementsByTagName(name);
        return found.getLength() == 0 ? new IIOMetadataNode(name) : (IIOMetadataNode) found.item(0);
    }

    private static int number(IIOMetadataNode node, String attribute) {
        return node.hasAttribute(attribute) ? Integer.parseInt(node.getAttribute(attribute)) : 0;
    }
}
