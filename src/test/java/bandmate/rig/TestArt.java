package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Variant;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import bandmate.terminal.image.Palette;
import bandmate.terminal.image.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Small pets of coloured boxes, made for the tests. */
public final class TestArt {
    public static final int FRAME = 16;
    public static final int FRAMES = 2;

    private TestArt() {}

    /** Tells which row and frame of a sheet a pixel came from. */
    public static int colour(int row, int frame) {
        return 0xFF000000 | (40 + 16 * row) << 16 | (40 + 20 * frame) << 8 | 200;
    }

    /**
     * Eight rows of a 4×6 box that stands on its ground point, which is one pixel further right in the second frame.
     */
    public static Map<String, byte[]> sheets(String... clips) {
        Map<String, byte[]> files = new TreeMap<>();
        StringBuilder xml = new StringBuilder("<AnimData><ShadowSize>1</ShadowSize><Anims>");
        for (String clip : clips) {
            BufferedImage bodies = clear(FRAMES * FRAME, 8 * FRAME);
            BufferedImage shadows = clear(FRAMES * FRAME, 8 * FRAME);
            for (int cell = 0; cell < 8 * FRAMES; cell++) {
                int x = cell % FRAMES * (FRAME + 1) + 8;
                int y = cell / FRAMES * FRAME + 10;
                fill(bodies, x - 2, y - 6, 4, 6, colour(cell / FRAMES, cell % FRAMES));
                fill(shadows, x - 3, y, 7, 1, 0xFF0000FF);
                fill(shadows, x - 2, y, 5, 1, 0xFFFF0000);
                fill(shadows, x - 1, y, 3, 1, 0xFF01FF00);
                fill(shadows, x, y, 1, 1, 0xFFFFFFFF);
            }
            files.put(clip + "-Anim.png", png(bodies));
            files.put(clip + "-Shadow.png", png(shadows));
            xml.append("<Anim><Name>" + clip + "</Name><FrameWidth>16</FrameWidth><FrameHeight>16</FrameHeight>"
                    + "<Durations><Duration>12</Duration><Duration>18</Duration></Durations></Anim>");
        }
        files.put("AnimData.xml", xml.append("</Anims></AnimData>").toString().getBytes(UTF_8));
        return files;
    }

    public static Map<String, byte[]> codexPet(int version, String moreFields) {
        int rows = version == 1 ? 9 : 11;
        BufferedImage sheet = clear(8 * FRAME, rows * FRAME);
        for (int cell = 0; cell < 8 * rows; cell++) {
            fill(sheet, cell % 8 * FRAME + 5, cell / 8 * FRAME + 4, 6, 10, colour(cell / 8, cell % 8));
        }
        String manifest = "{\"displayName\":\"Boxy\",\"spritesheetPath\":\"sheet.png\",\"spriteVersionNumber\":"
                + version + ",\"frame\":{\"width\":16,\"height\":16,\"columns\":8}" + moreFields + "}";
        return Map.of("pet.json", manifest.getBytes(UTF_8), "sheet.png", png(sheet));
    }

    /** A red 8×8; a green 2×2 patch at 1,1 with this disposal; then a blue 2×2 patch at 5,5. */
    public static byte[] gif(String disposal) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            addPatch(writer, 0, 8, 0xFFFF0000, "doNotDispose");
            addPatch(writer, 1, 2, 0xFF00FF00, disposal);
            addPatch(writer, 5, 2, 0xFF0000FF, "none");
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }

    private static void addPatch(ImageWriter writer, int at, int side, int colour, String disposal) throws IOException {
        BufferedImage image =
                Palette.within(new Pixels(1, 1, new int[] {colour}), 2).toImage(1, 1);
        image = new BufferedImage(
                image.getColorModel(), image.getColorModel().createCompatibleWritableRaster(side, side), false, null);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        IIOMetadataNode place =
                (IIOMetadataNode) root.getElementsByTagName("ImageDescriptor").item(0);
        place.setAttribute("imageLeftPosition", String.valueOf(at));
        place.setAttribute("imageTopPosition", String.valueOf(at));
        IIOMetadataNode control = (IIOMetadataNode)
                root.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("disposalMethod", disposal);
        control.setAttribute("delayTime", String.valueOf(at * 4));
        metadata.setFromTree(root.getNodeName(), root);
        ImageWriteParam inOrder = writer.getDefaultWriteParam();
        inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(image, null, metadata), inOrder);
    }

    public static BufferedImage clear(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    public static void fill(BufferedImage image, int left, int top, int width, int height, int colour) {
        for (int pixel = 0; pixel < width * height; pixel++) {
            image.setRGB(left + pixel % width, top + pixel / width, colour);
        }
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", new MemoryCacheImageOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    public static Sprite load(Map<String, byte[]> files) {
        return SpriteSource.in(new SpriteFiles("pet", name -> Optional.ofNullable(files.get(name))))
                .load();
    }

    public static Path write(Map<String, byte[]> files, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    public static Sprite plink() {
        return OwnPet.PLINK.listing(Variant.USUAL).art().get().load();
    }

    /** A box of this colour, with a margin around it. */
    public static byte[] box(int colour) {
        BufferedImage image = clear(12, 12);
        fill(image, 2, 3, 6, 7, colour);
        return png(image);
    }

    /** The frames of {@link #gif}, as an animated PNG whose disposal has this number. */
    public static byte[] apng(int disposal) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int[][] frames = {{0, 8, 0xFFFF0000, 0}, {1, 2, 0xFF00FF00, disposal}, {5, 2, 0xFF0000FF, 0}};
        for (int[] frame : frames) {
            BufferedImage image = clear(frame[1], frame[1]);
            fill(image, 0, 0, frame[1], frame[1], frame[2]);
            byte[] png = png(image);
            byte[] data = Arrays.copyOfRange(png, 41, png.length - 16);
            if (frame[0] == 0) {
                out.write(png, 0, 33);
                addChunk(out, "acTL", ByteBuffer.allocate(8).putInt(frames.length));
            }
            addChunk(
                    out,
                    "fcTL",
                    ByteBuffer.allocate(26)
                            .putInt(0)
                            .putInt(frame[1])
                            .putInt(frame[1])
                            .putInt(frame[0])
                            .putInt(frame[0])
                            .putShort((short) 0)
                            .putShort((short) 0)
                            .put((byte) frame[3])
                            .put((byte) 1));
            addChunk(
                    out,
                    frame[0] == 0 ? "IDAT" : "fdAT",
                    frame[0] == 0
                            ? ByteBuffer.wrap(data)
                            : ByteBuffer.allocate(4 + data.length).putInt(0).put(data));
        }
        addChunk(out, "IEND", ByteBuffer.allocate(0));
        return out.toByteArray();
    }

    private static void addChunk(ByteArrayOutputStream out, String type, ByteBuffer data) {
        out.writeBytes(ByteBuffer.allocate(12 + data.capacity())
                .putInt(data.capacity())
                .put(type.getBytes(UTF_8))
                .put(data.rewind())
                .array());
    }

    /** The same frames as a lossless animated WebP. Each is of one colour, which needs no compression. */
    public static byte[] webp(boolean clears) {
        ByteBuffer webp = ByteBuffer.allocate(44 + 3 * 48).order(ByteOrder.LITTLE_ENDIAN);
        webp.put("RIFF".getBytes(UTF_8))
                .putInt(webp.capacity() - 8)
                .put("WEBPVP8X".getBytes(UTF_8))
                .putInt(10)
                .putInt(0x12)
                .put(new byte[] {7, 0, 0, 7, 0, 0});
        webp.put("ANIM".getBytes(UTF_8)).putInt(6).put(new byte[6]);
        for (int[] frame :
                new int[][] {{0, 8, 0xFFFF0000, 0}, {1, 2, 0xFF00FF00, clears ? 1 : 0}, {2, 2, 0xFF0000FF, 0}}) {
            webp.put("ANMF".getBytes(UTF_8)).putInt(40);
            IntStream.of(frame[0], frame[0], frame[1] - 1, frame[1] - 1, 120)
                    .forEach(number -> webp.putShort((short) number).put((byte) 0));
            BigInteger bits = BigInteger.valueOf(0x2F | (frame[1] - 1L) << 8 | (frame[1] - 1L) << 22 | 1L << 36);
            int at = 43;
            for (int shift : new int[] {8, 16, 0, 24, -1}) {
                bits = bits.or(BigInteger.valueOf(0b101 | (shift < 0 ? 0 : frame[2] >> shift & 0xFF) << 3)
                        .shiftLeft(at));
                at += 11;
            }
            webp.put((byte) frame[3]).put("VP8L".getBytes(UTF_8)).putInt(16);
            for (int i = 0; i < 16; i++) {
                webp.put(bits.shiftRight(8 * i).byteValue());
            }
        }
        return webp.array();
    }

    /** An actions file in which Stand is a.png, and Walk is b.png unless a condition holds. */
    public static String shimejiActions() {
        return """
        \uFEFF<Mascot xmlns="http://www.group-finity.com/Mascot"><ActionList>
        <Action Name="Stand"><Animation><Pose Image="/a.png" ImageAnchor="4,12" Velocity="0,0" Duration="250"/></Animation></Action>
        <Action Name="Walk"><Animation Condition="#{exit()}"><Pose Image="/a.png"/></Animation>
        <Animation><Pose Image="/B.png" ImageAnchor="4,12" Velocity="-2,0" Duration="6"/></Animation></Action>
        </ActionList></Mascot>""";
    }
}
