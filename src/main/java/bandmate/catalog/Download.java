package bandmate.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import bandmate.sprite.AnimData;
import bandmate.sprite.GifLoop;
import bandmate.sprite.Portraits;
import bandmate.sprite.SpriteFiles;
import bandmate.sprite.SpriteSource;
import bandmate.sprite.ZipContents;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fetches one pet: its sheets from the sprite server or else the raw files, and then its portraits and credits. */
public final class Download {
    private final Http http;
    private final Servers servers;
    private final Consumer<String> progress;
    private final AtomicLong received = new AtomicLong();
    private volatile String doing = "";

    /** {@code progress} is given a line of text now and then, on any thread. */
    public Download(Http http, Servers servers, Consumer<String> progress) {
        this.http = http;
        this.servers = servers;
        this.progress = progress;
    }

    public void into(SpriteCache cache, Slot slot) {
        doing = "fetching " + slot.describe();
        progress.accept(doing);
        cache.land(slot, scratch -> slot.style() == Style.CRYSTAL ? loop(slot) : sheetsAndExtras(slot, scratch));
    }

    void formsInto(SpriteCache cache, Species species) {
        doing = "fetching the forms of " + species.name();
        progress.accept(doing);
        try {
            String answer = new String(
                    body(
                            get(servers.sprites() + "/graphql?query=" + URLEncoder.encode(Forms.query(species), UTF_8)),
                            servers.sprites()),
                    UTF_8);
            Forms.parse(species, answer);
            cache.keepForms(species, answer);
        } catch (Problem problem) {
            throw new Problem("cannot fetch the names of " + species.name() + "'s forms: " + problem.getMessage()
                    + ". Try again later, or give --form N");
        }
    }

    private Map<String, byte[]> loop(Slot slot) {
        String path = slot.gifPath().orElseThrow(slot::noArt);
        Optional<Map<String, byte[]>> loop;
        try {
            loop = find(servers.gifs() + "/" + path).map(gif -> checked(Map.of(GifLoop.FILE, gif)));
        } catch (Problem problem) {
            throw failed(slot, problem.getMessage());
        }
        return loop.orElseThrow(slot::noArt);
    }

    private Map<String, byte[]> sheetsAndExtras(Slot slot, Path scratch) {
        Map<String, byte[]> files = sheets(slot, scratch);
        try {
            addExtras(slot, files);
        } catch (Problem problem) {
            // The pet lives without them, and 'fetch --refresh' tries again.
            progress.accept("fetched " + slot.describe() + ", but not all of its portraits and credits");
        }
        return files;
    }

    private Map<String, byte[]> sheets(Slot slot, Path scratch) {
        Set<String> failures = new LinkedHashSet<>();
        List<Supplier<Optional<Map<String, byte[]>>>> sources = List.of(() -> zipped(slot, scratch), () -> raw(slot));
        for (Supplier<Optional<Map<String, byte[]>>> source : sources) {
            try {
                Optional<Map<String, byte[]>> sheets = source.get();
                if (sheets.isPresent()) {
                    return checked(sheets.get());
                }
            } catch (Problem problem) {
                failures.add(problem.getMessage());
            }
        }
        throw failures.isEmpty() ? slot.noArt() : failed(slot, String.join("; ", failures));
    }

    private static Problem failed(Slot slot, @Nullable String why) {
        return new Problem("cannot fetch " + slot.describe() + ": " + why + ". Check the network, or try again later");
    }

    /** The server answers a slot with no art by a 404, a 500 or an empty zip. */
    private Optional<Map<String, byte[]>> zipped(Slot slot, Path scratch) {
        Http.Reply reply = get(servers.sprites() + "/assets/" + slot.collabPath() + "/sprites.zip");
        if (reply.status() == 404 || reply.status() == 500) {
            return Optional.empty();
        }
        try {
            Path zip = Files.write(scratch.resolve("sprites.zip"), body(reply, servers.sprites()));
            Map<String, byte[]> entries = ZipContents.entries(zip, "sprites.zip");
            Optional<Map<String, byte[]>> sheets = used(name -> Optional.ofNullable(entries.get(name)));
            sheets.ifPresent(files -> addServersCredits(slot, files));
            return sheets;
        } catch (IOException e) {
            throw new Problem("cannot write to the cache", e);
        }
    }

    private void addServersCredits(Slot slot, Map<String, byte[]> files) {
        try {
            find(servers.sprites() + "/assets/sprite-credits-"
                            + slot.collabPath().replace('/', '-') + ".txt")
                    .filter(credits -> credits.length > 0)
                    .ifPresent(credits -> files.put(Credits.FILE, credits));
        } catch (Problem problem) {
            // The raw files have them too.
        }
    }

    private Optional<Map<String, byte[]>> raw(Slot slot) {
        return used(name -> find(servers.rawFiles() + "/sprite/" + slot.collabPath() + "/" + name));
    }

    /** The index, and only the sheets that a pet plays. */
    private static Optional<Map<String, byte[]>> used(Function<String, Optional<byte[]>> source) {
        return source.apply(AnimData.FILE).map(index -> {
            Map<String, byte[]> files = new HashMap<>(Map.of(AnimData.FILE, index));
            for (AnimData.Entry entry :
                    AnimData.parse(index, AnimData.FILE).entries().values()) {
                for (String name : List.of(
                        entry.sheet() + "-Anim.png", entry.sheet() + "-Shadow.png", entry.sheet() + "-Offsets.png")) {
                    source.apply(name).ifPresent(sheet -> files.put(name, sheet));
                }
            }
            return files;
        });
    }

    private void addExtras(Slot slot, Map<String, byte[]> files) {
        if (!files.containsKey(Credits.FILE)) {
            add(files, Credits.FILE, "/sprite/" + slot.collabPath() + "/" + Credits.FILE);
        }
        add(files, Credits.NAMES_FILE, "/" + Credits.NAMES_FILE);
        String portraits = "/portrait/" + slot.collabPath() + "/";
        add(files, SpriteFiles.PORTRAITS + "/" + Credits.FILE, portraits + Credits.FILE);
        for (String name : Portraits.published()) {
            find(servers.rawFiles() + portraits + name).ifPresent(portrait -> {
                Portraits.decode(portrait, name);
                files.put(SpriteFiles.PORTRAITS + "/" + name, portrait);
            });
        }
    }

    private void add(Map<String, byte[]> files, String name, String rawPath) {
        find(servers.rawFiles() + rawPath).ifPresent(bytes -> files.put(name, bytes));
    }

    private static Map<String, byte[]> checked(Map<String, byte[]> files) {
        SpriteSource.in(new SpriteFiles("the download", name -> Optional.ofNullable(files.get(name))))
                .load();
        return files;
    }

    /** Empty if the server has no such file. */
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
        return http.get(address, bytes -> progress.accept(doing + ": " + received.addAndGet(bytes) / 1000 + " kB"));
    }
}
