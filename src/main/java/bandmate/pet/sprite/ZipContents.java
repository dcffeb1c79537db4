package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.base.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Reads a pet's zip into memory, within size limits. An entry's name is never used as a path on disk.
 */
public final class ZipContents {
    private static final int MAX_ENTRIES = 2_000;
    private static final long MAX_UNPACKED_BYTES = 32 << 20;

    private ZipContents() {}

    public static SpriteFiles read(Path zip) {
        Map<String, byte[]> entries = entries(zip, zip.toString());
        // The pet may be at the top of the zip, or in a folder inside it.
        String folder = entries.keySet().stream()
                .filter(name -> SpriteSource.identifiesPet(name.substring(name.lastIndexOf('/') + 1)))
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .min(Comparator.comparing(String::length))
                .orElse("");
        return new SpriteFiles(
                zip.toString(),
                name -> Optional.ofNullable(
                        entries.get(SpriteFiles.matchIgnoringCase(folder + name, entries.keySet()))));
    }

    /**
     * Returns each entry's bytes by its name. {@code source} names the zip in error messages.
     */
    public static Map<String, byte[]> entries(Path zip, String source) {
        try (ZipFile file = new ZipFile(zip.toFile(), ISO_8859_1)) {
            if (file.size() > MAX_ENTRIES) {
                throw new Problem(source + " has over the limit of " + MAX_ENTRIES + " files");
            }
            Map<String, byte[]> entries = new HashMap<>();
            long unpacked = 0;
            for (ZipEntry entry : Collections.list(file.entries())) {
                String name = entry.getName().replace('\\', '/');
                if (escapes(name)) {
                    throw new Problem(source + " is refused: its entry '" + name + "' points outside the zip's folder");
                }
                try (InputStream in = file.getInputStream(entry)) {
                    byte[] bytes = in.readNBytes(SpriteFiles.MAX_BYTES + 1);
                    SpriteFiles.requireWithinLimit(bytes.length, source + "/" + name);
                    unpacked += bytes.length;
                    entries.put(name, bytes);
                }
                if (unpacked > MAX_UNPACKED_BYTES) {
                    throw new Problem(source + " unpacks to over the limit of " + (MAX_UNPACKED_BYTES >> 20) + " MB");
                }
            }
            return entries;
        } catch (IOException | IllegalArgumentException e) {
            SpriteFiles.readFile(zip).ifPresent(bytes -> SpriteFiles.rejectPlaceholder(bytes, source));
            throw new Problem(source + " is not a readable zip: it is damaged, cut short or encrypted");
        }
    }

    static boolean escapes(String name) {
        return name.startsWith("/") || ("/" + name + "/").contains("/../") || name.indexOf(0) >= 0;
    }
}
