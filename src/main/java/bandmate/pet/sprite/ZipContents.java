package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.base.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads a pet's zip, one entry at a time. Only what is read counts toward the limits. An entry's name is never used as a path on disk. */
public final class ZipContents {
    private static final long MAX_UNPACKED_BYTES = 32 << 20;

    private final Path zip;
    private final String source;

    /** Each entry's own name, by that name with its slashes the right way round. */
    private final Map<String, String> entries = new HashMap<>();

    private final Map<String, Integer> unpacked = new ConcurrentHashMap<>();

    /** {@code source} names the zip in error messages. */
    public ZipContents(Path zip, String source) {
        this.zip = zip;
        this.source = source;
        try (ZipFile file = new ZipFile(zip.toFile(), ISO_8859_1)) {
            file.stream()
                    .filter(entry -> !entry.isDirectory())
                    .forEach(entry -> entries.put(entry.getName().replace('\\', '/'), entry.getName()));
        } catch (IOException | IllegalArgumentException e) {
            SpriteFiles.readFile(zip).ifPresent(bytes -> SpriteFiles.rejectPlaceholder(bytes, source));
            throw unreadable();
        }
        for (String name : entries.keySet()) {
            if (escapes(name)) {
                throw new Problem(source + " is refused: its entry '" + name + "' points outside the zip's folder");
            }
        }
    }

    public static SpriteFiles read(Path zip) {
        ZipContents contents = new ZipContents(zip, zip.toString());
        Set<String> names = contents.entries.keySet();
        // The pet may be at the top of the zip, or in a folder inside it.
        String folder = names.stream()
                .filter(name -> Formats.identifiesPet(name.substring(name.lastIndexOf('/') + 1)))
                .map(SetMember::folderOf)
                .min(Comparator.comparing(String::length))
                .orElse("");
        return new SpriteFiles(
                zip.toString(),
                name -> contents.find(SpriteFiles.matchIgnoringCase(folder + name, names)),
                () -> names.stream()
                        .filter(name -> name.startsWith(folder))
                        .map(name -> name.substring(folder.length()))
                        .toList());
    }

    public Optional<byte[]> find(String name) {
        if (!entries.containsKey(name)) {
            return Optional.empty();
        }
        try (ZipFile file = new ZipFile(zip.toFile(), ISO_8859_1)) {
            ZipEntry entry =
                    Optional.ofNullable(file.getEntry(entries.get(name))).orElseThrow(this::unreadable);
            byte[] bytes = file.getInputStream(entry).readNBytes(SpriteFiles.MAX_BYTES + 1);
            SpriteFiles.requireWithinLimit(bytes.length, source + "/" + name);
            unpacked.put(name, bytes.length);
            if (unpacked.values().stream().mapToLong(Integer::longValue).sum() > MAX_UNPACKED_BYTES) {
                throw new Problem(source + " unpacks to over the limit of " + (MAX_UNPACKED_BYTES >> 20) + " MB");
            }
            return Optional.of(bytes);
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable();
        }
    }

    private Problem unreadable() {
        return new Problem(source + " is not a readable zip: it is damaged, cut short or encrypted");
    }

    static boolean escapes(String name) {
        return name.startsWith("/") || ("/" + name + "/").contains("/../") || name.indexOf(0) >= 0;
    }
}
