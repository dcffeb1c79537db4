package bandmate.pet.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Problem;
import bandmate.pet.sprite.AnimData;
import bandmate.pet.sprite.OnePicture;
import bandmate.pet.sprite.Portraits;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.sprite.ZipContents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Downloads one pet: its sheets from the sprite server, or from the raw files if that fails, then its portraits and credits.
 */
public final class Download {
    private final Http http;
    private final Servers servers;
    private final Consumer<String> progress;
    private final AtomicLong received = new AtomicLong();
    private volatile String status = "";

    /** {@code progress} is given a line of text now and then, on any thread. */
    public Download(Http http, Servers servers, Consumer<String> progress) {
        this.http = http;
        this.servers = servers;
        this.progress = progress;
    }

    /**
     * Downloads the pet into the cache. If only portraits or credits fail, keeps their cached copies and returns the reason.
     */
    public Optional<String> into(SpriteCache cache, ArtKey artKey) {
        status = "fetching " + artKey.describe();
        progress.accept(status);
        Set<String> failures = new LinkedHashSet<>();
        cache.install(
                artKey,
                scratch -> artKey.style() == Style.CRYSTAL
                        ? loop(artKey)
                        : withExtras(sheets(artKey, scratch), artKey, cache.files(artKey), failures));
        return failures.stream().findFirst();
    }

    void formsInto(SpriteCache cache, Species species) {
        status = "fetching the forms of " + species.name();
        progress.accept(status);
        try {
            String answer = new String(
                    body(
                            get(servers.sprites() + "/graphql?query=" + URLEncoder.encode(Forms.query(species), UTF_8)),
                            servers.sprites()),
                    UTF_8);
            Forms.parse(species, answer);
            cache.saveForms(species, answer);
        } catch (Problem problem) {
            throw new Problem("cannot fetch the names of " + species.name() + "'s forms: " + problem.getMessage()
                    + ". Try again later, or give --form N");
        }
    }

    private Map<String, byte[]> loop(ArtKey artKey) {
        String path = artKey.gifPath().orElseThrow(artKey::noArt);
        Optional<Map<String, byte[]>> loop;
        try {
            loop = find(servers.gifs() + "/" + path)
                    .map(gif -> validated(Map.of(OnePicture.CACHED_GIF, requireComplete(gif))));
        } catch (Problem problem) {
            throw failed(artKey, problem.getMessage());
        }
        return loop.orElseThrow(artKey::noArt);
    }

    /**
     * Requires the GIF trailer. A response may have no length, and a GIF cut between two frames would still decode.
     */
    private static byte[] requireComplete(byte[] gif) {
        if (gif.length < 2 || gif[gif.length - 2] != 0 || gif[gif.length - 1] != ';') {
            throw new Problem("the response is cut short, or is not a GIF");
        }
        return gif;
    }

    /**
     * Adds portraits and credits. After one failure no more are requested, since each request could take ten seconds to time out.
     */
    private Map<String, byte[]> withExtras(
            Map<String, byte[]> files, ArtKey artKey, SpriteFiles old, Set<String> failures) {
        extrasOf(artKey).forEach((name, path) -> {
            try {
                if (failures.isEmpty() && !files.containsKey(name)) {
                    find(servers.rawFiles() + path).ifPresent(bytes -> files.put(name, validatedExtra(name, bytes)));
                }
            } catch (Problem problem) {
                failures.add(String.valueOf(problem.getMessage()));
            }
            if (!files.containsKey(name) || files.get(name).length == 0) {
                cachedIfValid(old, name).ifPresent(bytes -> files.put(name, bytes));
            }
        });
        return files;
    }

    private static Optional<byte[]> cachedIfValid(SpriteFiles old, String name) {
        try {
            return old.find(name).map(bytes -> validatedExtra(name, bytes));
        } catch (Problem damaged) {
            return Optional.empty();
        }
    }

    private static byte[] validatedExtra(String name, byte[] bytes) {
        if (name.endsWith(".png")) {
            Portraits.decode(bytes, name);
        } else if (!new String(bytes, UTF_8).lines().limit(1).allMatch(line -> line.isBlank() || line.contains("\t"))) {
            throw new Problem(name + " is not a table of credits");
        }
        return bytes;
    }

    private Map<String, byte[]> sheets(ArtKey artKey, Path scratch) {
        Set<String> failures = new LinkedHashSet<>();
        List<Supplier<Optional<Map<String, byte[]>>>> sources =
                List.of(() -> fromZip(artKey, scratch), () -> fromRawFiles(artKey));
        for (Supplier<Optional<Map<String, byte[]>>> source : sources) {
            try {
                Optional<Map<String, byte[]>> sheets = source.get();
                if (sheets.isPresent()) {
                    return validated(sheets.get());
                }
            } catch (Problem problem) {
                failures.add(problem.getMessage());
            }
        }
        throw failures.isEmpty() ? artKey.noArt() : failed(artKey, String.join("; ", failures));
    }

    /** The servers gave no usable answer, so it is not known whether they have the art. */
    public static final class Failed extends Problem {
        private Failed(String message) {
            super(message);
        }
    }

    private static Problem failed(ArtKey artKey, @Nullable String why) {
        return new Failed("cannot fetch " + artKey.describe() + ": " + why + ". Check the network, or try again later");
    }

    /**
     * For a pet with no art, the server returns a 404, a 500 or an empty zip.
     */
    private Optional<Map<String, byte[]>> fromZip(ArtKey artKey, Path scratch) {
        Http.Reply reply = get(servers.sprites() + "/assets/" + artKey.collabPath() + "/sprites.zip");
        if (reply.status() == 404 || reply.status() == 500) {
            return Optional.empty();
        }
        try {
            Path zip = Files.write(scratch.resolve("sprites.zip"), body(reply, servers.sprites()));

            Optional<Map<String, byte[]>> sheets = neededFiles(new ZipContents(zip, "sprites.zip")::find);
            sheets.ifPresent(files -> addServerCredits(artKey, files));
            return sheets;
        } catch (IOException e) {
            // It is no Problem yet, so that it is not taken for a fault of the server.
            throw new UncheckedIOException(e);
        }
    }

    private void addServerCredits(ArtKey artKey, Map<String, byte[]> files) {
        try {
            find(servers.sprites() + "/assets/sprite-credits-"
                            + artKey.collabPath().replace('/', '-') + ".txt")
                    .filter(credits -> credits.length > 0)
                    .ifPresent(credits -> files.put(Credits.FILE, validatedExtra(Credits.FILE, credits)));
        } catch (Problem problem) {
            // The credits are then downloaded from the raw files.
        }
    }

    private Optional<Map<String, byte[]>> fromRawFiles(ArtKey artKey) {
        return neededFiles(name -> find(servers.rawFiles() + "/sprite/" + artKey.collabPath() + "/" + name));
    }

    /**
     * Collects the index, and the sheets of only those clips that a pet plays.
     */
    private static Optional<Map<String, byte[]>> neededFiles(Function<String, Optional<byte[]>> source) {
        return source.apply(AnimData.FILE).map(index -> {
            Map<String, byte[]> files = new HashMap<>(Map.of(AnimData.FILE, index));
            for (AnimData.Entry entry :
                    AnimData.parse(index, AnimData.FILE).entries().values()) {
                for (String name : entry.files()) {
                    source.apply(name).ifPresent(sheet -> files.put(name, sheet));
                }
            }
            return files;
        });
    }

    /**
     * Maps the cache name of each portrait and credits file to its path in the raw files.
     */
    private static Map<String, String> extrasOf(ArtKey artKey) {
        Map<String, String> paths = new LinkedHashMap<>();
        paths.put(Credits.FILE, "/sprite/" + artKey.collabPath() + "/" + Credits.FILE);
        paths.put(Credits.NAMES_FILE, "/" + Credits.NAMES_FILE);
        Stream.concat(Stream.of(Credits.FILE), Portraits.downloadableFiles().stream())
                .forEach(name ->
                        paths.put(SpriteFiles.PORTRAITS + "/" + name, "/portrait/" + artKey.collabPath() + "/" + name));
        return paths;
    }

    /** Whether a download can have a file of this name. */
    static boolean writes(String name) {
        return name.matches("\\w+-(Anim|Shadow|Offsets)\\.png")
                || List.of(AnimData.FILE, OnePicture.CACHED_GIF, Credits.NAMES_FILE, Credits.FILE)
                        .contains(name)
                || Stream.concat(Stream.of(Credits.FILE), Portraits.downloadableFiles().stream())
                        .anyMatch(file -> name.equals(SpriteFiles.PORTRAITS + "/" + file));
    }

    private static Map<String, byte[]> validated(Map<String, byte[]> files) {
        SpriteSource.in(new SpriteFiles("the download", name -> Optional.ofNullable(files.get(name))))
                .load();
        return files;
    }

    /**
     * Returns empty if the server has no such file.
     */
    private Optional<byte[]> find(String address) {
        Http.Reply reply = get(address);
        return reply.status() == 404 ? Optional.empty() : Optional.of(body(reply, address));
    }

    private static byte[] body(Http.Reply reply, String address) {
        if (reply.status() != 200) {
            throw new Problem(URI.create(address).getHost() + " answered with status " + reply.status());
        }
        return reply.body();
    }

    private Http.Reply get(String address) {
        return http.get(address, bytes -> progress.accept(status + ": " + received.addAndGet(bytes) / 1000 + " kB"));
    }
}
