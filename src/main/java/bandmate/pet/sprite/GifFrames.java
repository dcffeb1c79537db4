package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.terminal.image.Pixels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.w3c.dom.NodeList;

/** Composes a GIF's whole frames from its offset sub-frames and their disposal. */
final class GifFrames {
    private static final int MAX_PIXELS = 12_000_000;
    /**
     * Browsers show a frame with a delay near zero for 100 ms, and GIF authors rely on that.
     */
    private static final int UNSET_DELAY = 100;

    /** A whole frame, and how many milliseconds it shows. */
    record Still(Pixels pixels, int delay) {}

    private GifFrames() {}

    static List<Still> compose(ImageReader gif, String name) throws IOException {
        IIOMetadataNode screen = child(gif.getStreamMetadata(), "LogicalScreenDescriptor");
        int width = number(screen, "logicalScreenWidth");
        int height = number(screen, "logicalScreenHeight");
        int count = gif.getNumImages(true);
        if ((long) width * height * count > MAX_PIXELS) {
            throw new Problem(name + " has over the limit of " + MAX_PIXELS / 1_000_000 + " million pixels in all");
        }
        List<Still> stills = new ArrayList<>();
        int[] canvas = new int[width * height];
        for (int index = 0; index < count; index++) {
            IIOMetadataNode place = child(gif.getImageMetadata(index), "ImageDescriptor");
            IIOMetadataNode control = child(gif.getImageMetadata(index), "GraphicControlExtension");
            int left = number(place, "imageLeftPosition");
            int top = number(place, "imageTopPosition");
            if (left + gif.getWidth(index) > width || top + gif.getHeight(index) > height) {
                throw new Problem(name + " is damaged: frame " + (index + 1) + " lies outside the picture");
            }
            Pixels patch = Pixels.of(gif.read(index));
            String disposal = control.getAttribute("disposalMethod");
            int[] shown = canvas.clone();
            for (int y = 0; y < patch.height(); y++) {
                for (int x = 0; x < patch.width(); x++) {
                    int at = (top + y) * width + left + x;
                    shown[at] = patch.at(x, y) == 0 ? shown[at] : patch.at(x, y);
                    canvas[at] = switch (disposal) {
                        case "restoreToBackgroundColor" -> 0;
                        case "restoreToPrevious" -> canvas[at];
                        default -> shown[at];
                    };
                }
            }
            int delay = 10 * number(control, "delayTime");
            stills.add(new Still(new Pixels(width, height, shown), delay <= 10 ? UNSET_DELAY : delay));
        }
        return stills;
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
