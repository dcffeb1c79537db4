package bandmate.sprite;

import bandmate.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** The files of one pet, in a folder, a zip or our own jar. */
public record SpriteFiles(String where, Function<String, Optional<byte[]>> reader) {
    public static final int MOST_BYTES = 16 << 20;
    public static final String PORTRAITS = "portrait";

    /** In a checkout of SpriteCollab, the portraits of {@code sprite/0094} are in {@code portrait/0094}. */
    public static SpriteFiles folder(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Path own = absolute.resolve(PORTRAITS);
        Path portraits = Files.isDirectory(own)
                ? own
                : Path.of(absolute.toString().replaceFirst("/sprite(?=(/\\d{4})+$)", "/" + PORTRAITS));
        return new SpriteFiles(
                folder.toString(),
                name -> readFile(
                        name.startsWith(PORTRAITS + "/")
                                ? portraits.resolve(name.substring(PORTRAITS.length() + 1))
                                : folder.resolve(name)));
    }

    public static SpriteFiles inJar(String folder) {
        return new SpriteFiles(folder, name -> {
            try (InputStream in = SpriteFiles.class.getResourceAsStream("/" + folder + "/" + name)) {
                return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
            } catch (IOException e) {
                throw new Problem("cannot read " + name + " from bandmate's own jar", e);
            }
        });
    }

    private static Optional<byte[]> readFile(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(readLimited(in, file.toString()));
        } catch (IOException e) {
            throw new Problem("cannot read " + file, e);
        }
    }

    static byte[] readLimited(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new Problem(name + " is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return bytes;
    }

    public Optional<byte[]> find(String name) {
        return reader.apply(name);
    }

    byte[] require(String name) {
        return find(name).orElseThrow(() -> new Problem(describe(name) + " is missing"));
    }

    String describe(String name) {
        return where + "/" + name;
    }
}
