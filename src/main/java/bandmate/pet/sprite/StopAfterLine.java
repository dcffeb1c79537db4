package bandmate.pet.sprite;

import java.awt.image.BufferedImage;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/**
 * Aborts a read once a given line is decoded. The JDK would otherwise inflate the rest of the sheet and discard it.
 */
final class StopAfterLine implements IIOReadUpdateListener {
    private final int line;
    private boolean interlaced;

    StopAfterLine(int line) {
        this.line = line;
    }

    @Override
    public void imageUpdate(
            ImageReader reader, BufferedImage image, int x, int y, int w, int h, int stepX, int stepY, int[] bands) {
        interlaced |= stepX > 1 || stepY > 1;
        if (!interlaced && y >= line) {
            reader.abort();
        }
    }

    @Override
    public void passStarted(
            ImageReader reader,
            BufferedImage image,
            int pass,
            int min,
            int max,
            int x,
            int y,
            int dx,
            int dy,
            int[] b) {}

    @Override
    public void passComplete(ImageReader reader, BufferedImage image) {}

    @Override
    public void thumbnailPassStarted(
            ImageReader reader,
            BufferedImage image,
            int pass,
            int min,
            int max,
            int x,
            int y,
            int dx,
            int dy,
            int[] b) {}

    @Override
    public void thumbnailUpdate(
            ImageReader reader, BufferedImage image, int x, int y, int w, int h, int stepX, int stepY, int[] bands) {}

    @Override
    public void thumbnailPassComplete(ImageReader reader, BufferedImage image) {}
}
