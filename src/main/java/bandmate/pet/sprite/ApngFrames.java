package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.terminal.image.Pixels;
import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Reads an animated PNG. ImageIO knows only plain ones, so each frame is wrapped as a PNG of its own. */
final class ApngFrames {
    private static final int SIGNATURE = 8;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Chunk(String type, byte[] data) {}

    private ApngFrames() {}

    static Loop read(byte[] png, ImageFile image, String name) {
        List<Chunk> shared = new ArrayList<>();
        List<Loop.Patch> patches = new ArrayList<>();
        // Image data that no frame control comes before is a fallback for other viewers, and no part of the animation.
        List<Chunk> frame = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.wrap(png).position(SIGNATURE);
        for (Chunk chunk = next(bytes); !chunk.type().equals("IEND"); chunk = next(bytes)) {
            switch (chunk.type()) {
                case "IHDR", "PLTE", "tRNS" -> shared.add(chunk);
                case "IDAT" -> frame.add(chunk);
                case "fdAT" -> frame.add(new Chunk("IDAT", Arrays.copyOfRange(chunk.data(), 4, chunk.data().length)));
                case "fcTL" -> {
                    List<Chunk> data = new ArrayList<>();
                    byte[] control = chunk.data();
                    patches.add(patchOf(
                            ByteBuffer.wrap(control),
                            () -> Pixels.of(new ImageFile(wrapped(png, shared, control, data), name).whole())));
                    frame = data;
                }
                default -> {}
            }
        }
        return patches.isEmpty() ? Loop.still(image) : Loop.compose(image.width(), image.height(), patches, name);
    }

    private static Chunk next(ByteBuffer bytes) {
        int length = bytes.getInt();
        Objects.checkIndex(length, bytes.remaining());
        byte[] type = new byte[4];
        byte[] data = new byte[length];
        bytes.get(type).get(data).getInt();
        return new Chunk(new String(type, ISO_8859_1), data);
    }

    /** A frame control has a sequence number, the size, the place, the delay as a fraction, the disposal and the blending. */
    private static Loop.Patch patchOf(ByteBuffer control, Supplier<Pixels> pixels) {
        int denominator = control.getChar(22);
        return new Loop.Patch(
                new Rectangle(control.getInt(12), control.getInt(16), control.getInt(4), control.getInt(8)),
                1000.0 * control.getChar(20) / (denominator == 0 ? 100 : denominator),
                List.of(Loop.Disposal.KEEP, Loop.Disposal.CLEAR, Loop.Disposal.RESTORE)
                        .get(control.get(24)),
                control.get(25) == 1,
                pixels);
    }

    private static byte[] wrapped(byte[] png, List<Chunk> shared, byte[] control, List<Chunk> data) {
        byte[] header = shared.get(0).data().clone();
        System.arraycopy(control, 4, header, 0, 8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(png, 0, SIGNATURE);
        Stream.of(
                        List.of(new Chunk("IHDR", header)),
                        shared.subList(1, shared.size()),
                        data,
                        List.of(new Chunk("IEND", new byte[0])))
                .flatMap(List::stream)
                .forEach(chunk -> {
                    ByteBuffer bytes = ByteBuffer.allocate(12 + chunk.data().length)
                            .putInt(chunk.data().length)
                            .put(chunk.type().getBytes(ISO_8859_1))
                            .put(chunk.data());
                    CRC32 checksum = new CRC32();
                    checksum.update(bytes.array(), 4, 4 + chunk.data().length);
                    out.writeBytes(bytes.putInt((int) checksum.getValue()).array());
                });
        return out.toByteArray();
    }
}
