package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The files of one pet, in a folder, a zip or our own jar. Names in a folder or zip match in any letter case. Every lookup is recorded with a checksum, so that a cache can tell when the files have changed.
 */
public final class SpriteFiles {
    public static final int MAX_BYTES = 16 << 20;
    public static final String PORTRAITS = "portrait";

    /** The name under which the list of names has its checksum, so that a file that is added counts as a change. */
    public static final String LISTING = "/";

    private static final long ABSENT = -1;
    private static final Pattern SPRITE_IN_CHECKOUT = Pattern.compile("(?i)(.*/)sprite((?:/\\d{4})+)");

    private final String where;
    private final Function<String, Optional<byte[]>> reader;
    private final Supplier<List<String>> lister;
    private @Nullable List<String> names;
    private final Map<String, Long> checksums = new ConcurrentHashMap<>();

    /** For files that cannot be listed. */
    public SpriteFiles(String where, Function<String, Optional<byte[]>> reader) {
        this(where, reader, List::of);
    }

    public SpriteFiles(String where, Function<String, Optional<byte[]>> reader, Supplier<List<String>> lister) {
        this.where = where;
        this.reader = reader;
        this.lister = lister;
    }

    /** In a checkout of SpriteCollab, the portraits of {@code sprite/0094} are in {@code portrait/0094}. */
    public static SpriteFiles folder(Path folder) {
        return folder(folder, subfolder -> true);
    }

    /** {@code isListed} is asked about the name of each folder that is directly in this one. */
    static SpriteFiles folder(Path folder, Predicate<String> isListed) {
        Path own = resolve(folder, PORTRAITS);
        Matcher checkout =
                SPRITE_IN_CHECKOUT.matcher(folder.toAbsolutePath().normalize().toString());
        Path portraits = !Files.isDirectory(own) && checkout.matches()
                ? resolve(Path.of(checkout.group(1)), PORTRAITS + checkout.group(2))
                : own;
        return new SpriteFiles(
                folder.toString(),
                name -> readFile(
                        name.startsWith(PORTRAITS + "/")
                                ? resolve(portraits, name.substring(PORTRAITS.length() + 1))
                                : resolve(folder, name)),
                () -> FolderListing.of(folder, isListed));
    }

    /** Like {@link Path#resolve}, but matches each part of the relative path in any letter case. */
    public static Path resolve(Path folder, String relativePath) {
        Path path = folder;
        for (String part : relativePath.split("/", 0)) {
            Path exact = path.resolve(part);
            String[] names = exact.toFile().exists()
                    ? null
                    : path.toAbsolutePath().toFile().list();
            path = names == null ? exact : path.resolve(matchIgnoringCase(part, List.of(names)));
        }
        return path;
    }

    /** Returns the name that equals {@code wanted} apart from letter case, or else {@code wanted}. An exact match wins. */
    static String matchIgnoringCase(String wanted, Collection<String> names) {
        return names.contains(wanted)
                ? wanted
                : names.stream()
                        .filter(wanted::equalsIgnoreCase)
                        .sorted()
                        .findFirst()
                        .orElse(wanted);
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

    static Optional<byte[]> readFile(Path file) {
        if (!file.toFile().isFile()) {
            return Optional.empty();
        }
        try {
            requireWithinLimit(Files.size(file), file.toString());
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new Problem("cannot read " + file, e);
        }
    }

    static void requireWithinLimit(long bytes, String name) {
        if (bytes > MAX_BYTES) {
            throw new Problem(name + " is over the limit of " + (MAX_BYTES >> 20) + " MB");
        }
    }

    public Optional<byte[]> find(String name) {
        Optional<byte[]> bytes =
                name.equals(LISTING) ? Optional.of(String.join("\n", names()).getBytes(UTF_8)) : reader.apply(name);
        CRC32 checksum = new CRC32();
        if (bytes.isPresent()) {
            rejectPlaceholder(bytes.get(), describe(name));
            checksum.update(bytes.get());
        }
        checksums.put(name, bytes.isPresent() ? checksum.getValue() : ABSENT);
        return bytes;
    }

    /**
     * Rejects what people get instead of the file when they save its web page, or clone without Git LFS.
     */
    static void rejectPlaceholder(byte[] bytes, String name) {
        String start = new String(bytes, 0, Math.min(bytes.length, 64), ISO_8859_1)
                .stripLeading()
                .toLowerCase(Locale.ROOT);
        if (start.startsWith("version https://git-lfs")) {
            throw new Problem(name
                    + " is a Git LFS pointer, and not the file itself. Run 'git lfs pull', or download the raw file");
        } else if (start.startsWith("<!doctype html") || start.startsWith("<html")) {
            throw new Problem(name + " is a web page, and not the file itself. Download the raw file");
        }
    }

    /** The paths of the files, in order. Hidden ones are left out. */
    public synchronized List<String> names() {
        names = names == null
                ? lister.get().stream()
                        .filter(Pattern.compile("(?s)(.*/)?(\\.|__MACOSX/).*")
                                .asMatchPredicate()
                                .negate())
                        .sorted()
                        .toList()
                : names;
        return names;
    }

    /** For art that would differ if a file were added. */
    void dependOnNames() {
        find(LISTING);
    }

    boolean lists(String name) {
        return names().stream().anyMatch(name::equalsIgnoreCase);
    }

    public long checksumOf(String name) {
        find(name);
        return requireNonNull(checksums.get(name));
    }

    /**
     * The checksum of every file that has been looked up, including those that were absent.
     */
    public Map<String, Long> checksums() {
        return checksums;
    }

    /** Whether the sheet of a clip was looked for, and is not there. */
    public boolean lacksASheet() {
        return checksums.entrySet().stream()
                .anyMatch(file -> file.getKey().endsWith("-Anim.png") && file.getValue() == ABSENT);
    }

    byte[] require(String name) {
        return find(name).orElseThrow(() -> new Problem(describe(name) + " is missing"));
    }

    String where() {
        return where;
    }

    String describe(String name) {
        return name.isEmpty() ? where : where + "/" + name;
    }
}
