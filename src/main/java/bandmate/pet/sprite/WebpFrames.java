package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads where each of an animated WebP's frames goes. The decoder gives only their bare rectangles. */
final class WebpFrames {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int CANVAS_SIZE_IN_VP8X = 4;

    private WebpFrames() {}

    static Loop read(byte[] webp, ImageFile image, String name) {
        ByteBuffer bytes = ByteBuffer.wrap(webp).order(ByteOrder.LITTLE_ENDIAN);
        List<Loop.Patch> patches = new ArrayList<>();
        for (int at = FIRST_CHUNK; at + CHUNK_HEADER <= webp.length; ) {
            int length = bytes.getInt(at + 4);
            int data = at + CHUNK_HEADER;
            Objects.checkFromIndexSize(data, length, webp.length);
            if (new String(webp, at, 4, ISO_8859_1).equals("ANMF")) {
                int frame = patches.size();
                int flags = bytes.get(data + 15);
                patches.add(new Loop.Patch(
                        new Rectangle(
                                2 * number(bytes, data),
                                2 * number(bytes, data + 3),
                                1 + number(bytes, data + 6),
                                1 + number(bytes, data + 9)),
                        number(bytes, data + 12),
                        (flags & 1) == 0 ? Loop.Disposal.KEEP : Loop.Disposal.CLEAR,
                        (flags & 2) == 0,
                        () -> image.read(decoder -> ImageFile.frameOf(decoder, frame))));
            }
            at = data + length + length % 2;
        }
        int canvas = FIRST_CHUNK + CHUNK_HEADER + CANVAS_SIZE_IN_VP8X;
        return patches.isEmpty()
                ? Loop.still(image)
                : Loop.compose(1 + number(bytes, canvas), 1 + number(bytes, canvas + 3), patches, name);
    }

    /** The format's numbers have 24 bits. */
    private static int number(ByteBuffer bytes, int at) {
        return bytes.getInt(at) & 0xFFFFFF;
    }
}
