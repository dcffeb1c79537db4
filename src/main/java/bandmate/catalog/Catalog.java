package bandmate.catalog;

import bandmate.Problem;
import bandmate.sprite.AnimData;
import bandmate.sprite.SpriteFiles;
import bandmate.sprite.SpriteSource;
import bandmate.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a pet by name, number or path: our own, a Pokémon, one in the Codex home, or files. */
public final class Catalog {
    public static final String OWN_PET = "plink";
    public static final String RANDOM = "random";

    private static final String OWN_NAME = "Plink";
    private static final Pattern COLLAB_FOLDER =
            Pattern.compile("(?:^|/)(\\d{1,4})(?:/0\\d{3}){0,3}(?:\\.zip|\\.gif)?$");

    private final SpriteCache cache;
    private final Path home;
    private final Path codexPets;
    private final RandomGenerator chance;

    public Catalog(SpriteCache cache, Path home, Path codexHome, RandomGenerator chance) {
        this.cache = cache;
        this.home = home;
        this.codexPets = codexHome.resolve("pets");
        this.chance = chance;
    }

    public SpriteCache cache() {
        return cache;
    }

    public Listing find(PetRequest request) {
        String typed = request.pet().strip();
        Path path = pathOf(typed);
        if (typed.equalsIgnoreCase(OWN_PET)) {
            return own(request.variant());
        } else if (typed.equalsIgnoreCase(RANDOM)) {
            int last = request.style() == Style.CRYSTAL
                    ? Slot.LAST_IN_BLACK_WHITE
                    : Species.all().size();
            return pokemon(Species.all().get(chance.nextInt(last)), request);
        } else if (typed.matches("(?i).*(/.*|\\.(zip|gif))") || Files.exists(path.resolve(AnimData.FILE))) {
            return inFiles(path, request);
        }
        return Species.find(typed)
                .map(species -> pokemon(species, request))
                .or(() -> codexPets().stream()
                        .filter(folder -> Species.simplified(fileName(folder)).equals(Species.simplified(typed)))
                        .findFirst()
                        .or(() -> Optional.of(path).filter(Files::exists))
                        .map(folder -> inFiles(folder, request)))
                .orElseThrow(() -> unknown(typed));
    }

    private Path pathOf(String typed) {
        try {
            return typed.startsWith("~/") ? home.resolve(typed.substring(2)) : Path.of(typed);
        } catch (InvalidPathException e) {
            throw unknown(typed);
        }
    }

    private static Problem unknown(String typed) {
        return new Problem.Usage("there is no pet called '" + PlainText.fit(typed, 40) + "'. "
                + (typed.matches("#?\\d+")
                        ? "Dex numbers run from 1 to " + Species.all().size()
                        : Species.suggestion(typed).orElse("See 'bandmate list'")));
    }

    /** Our own pet has one style, so it stays available whatever style is set. */
    public static Listing own(Variant variant) {
        if (variant.female() || variant.form() > 0) {
            throw new Problem("there is no art for " + variant.describe(OWN_NAME) + variant.advice());
        }
        String folder = OWN_PET + variant.folderSuffix();
        SpriteFiles files = SpriteFiles.inJar("sprites-cache/" + folder);
        return new Listing(
                folder,
                OWN_NAME,
                OWN_PET.hashCode(),
                new PetRequest(OWN_PET, variant, Style.SKY),
                Optional.empty(),
                () -> SpriteSource.in(files),
                () -> Credits.read(files));
    }

    private Listing pokemon(Species species, PetRequest request) {
        Slot slot = new Slot(species, request.variant(), request.style());
        return new Listing(
                Species.fourDigits(species.dex()) + request.variant().folderSuffix(),
                species.name(),
                species.dex(),
                slot.request(),
                Optional.of(slot),
                () -> SpriteSource.in(cache.files(slot)),
                () -> request.style() == Style.CRYSTAL
                        ? Credits.POKEAPI
                        : Credits.read(cache.files(slot)).orCollabs());
    }

    private static Listing inFiles(Path given, PetRequest request) {
        Path base = given.toAbsolutePath().normalize();
        Path path = Path.of(base + request.variant().collabSuffix());
        if (Files.exists(base) && !Files.exists(path)) {
            throw new Problem("there is no art for " + request.variant().describe(given.toString()));
        }
        SpriteSource source = SpriteSource.at(path);
        Matcher numbered = COLLAB_FOLDER.matcher(base.toString().replaceFirst("/" + AnimData.FILE + "$", ""));
        Optional<Integer> dex = numbered.find() ? Optional.of(Integer.parseInt(numbered.group(1))) : Optional.empty();
        String name = PlainText.fit(
                PlainText.of(source.name()
                        .or(() -> dex.flatMap(Species::numbered).map(Species::name))
                        .orElse(fileName(base).replaceFirst("(?i)\\.(zip|gif)$", ""))),
                40);
        return new Listing(
                path.toString(),
                name,
                dex.orElse(name.toLowerCase(Locale.ROOT).hashCode()),
                new PetRequest(base.toString(), request.variant(), request.style()),
                Optional.empty(),
                () -> source,
                () -> Credits.read(SpriteFiles.folder(path)));
    }

    public List<Listing> cached() {
        return cache.folders().stream()
                .flatMap(folder -> Slot.inFolder(folder).stream())
                .map(Slot::request)
                .map(this::find)
                .toList();
    }

    /** The folders of the pets in the Codex home. */
    public List<Path> codexPets() {
        try (Stream<Path> folders = Files.list(codexPets)) {
            return folders.filter(folder -> Files.exists(folder.resolve("pet.json")))
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** Every name that {@link #find} takes, each as one word. */
    public static List<String> names() {
        return Stream.concat(Stream.of(OWN_PET, RANDOM), Species.all().stream().map(Species::slug))
                .toList();
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** What is here already. Empty for a pet that has to be downloaded, or whose cached copy is damaged. */
    public <T> Optional<T> read(Listing listing, Function<SpriteSource, T> reading) {
        try {
            return Optional.of(reading.apply(listing.art().get()));
        } catch (Problem problem) {
            if (listing.slot().isEmpty()) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    /** As {@link #read}, but downloads the pet if it must. */
    public <T> T obtain(Listing listing, Function<SpriteSource, T> reading, Download download) {
        return read(listing, reading).orElseGet(() -> {
            download.into(cache, listing.slot().orElseThrow());
            return reading.apply(listing.art().get());
        });
    }
}
