package bandmate.catalog;

import bandmate.Problem;
import bandmate.sprite.AnimData;
import bandmate.sprite.SpriteFiles;
import bandmate.sprite.SpriteSource;
import bandmate.system.Folders;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a pet by name, number or path: our own, a Pokémon, one in the Codex home, or files. */
public final class Catalog {
    public static final String OWN_PET = "plink";
    public static final String RANDOM = "random";

    private static final Pattern COLLAB_FOLDER =
            Pattern.compile("(?i)(?:^|/)(\\d{1,4})(?:/0\\d{3}){0,3}(?:\\.zip|\\.gif)?$");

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

    /** Throws {@link Forms.Unknown} for a form whose name has to be looked up first. */
    public Listing find(PetRequest request) {
        String typed = request.pet().strip();
        Optional<OwnPet> own = Words.find(OwnPet.class, typed);
        if (own.isPresent()) {
            return own.get().listing(request.variant());
        } else if (typed.equalsIgnoreCase(RANDOM)) {
            int last = request.style() == Style.CRYSTAL
                    ? ArtKey.LAST_IN_BLACK_WHITE
                    : Species.all().size();
            return pokemon(Species.all().get(chance.nextInt(last)), request);
        } else if (isPath(typed)) {
            return inFiles(pathOf(typed), request);
        }
        return Species.find(typed)
                .map(species -> pokemon(species, request))
                .or(() -> codexPet(typed)
                        .or(() -> Optional.of(pathOf(typed)).filter(Files::exists))
                        .map(folder -> inFiles(folder, request)))
                .or(() -> Forms.Typed.of(typed)
                        .map(named -> pokemon(
                                named.species(),
                                inForm(request, formsOf(named.species()).require(named.form())))))
                .orElseThrow(() -> unknown(typed));
    }

    /** Whether this names a kind of pet outright, so that it cannot be a nickname. */
    public boolean knows(String name) {
        String typed = name.strip();
        return Words.find(OwnPet.class, typed).isPresent()
                || typed.equalsIgnoreCase(RANDOM)
                || isPath(typed)
                || Species.find(typed).isPresent()
                || codexPet(typed).isPresent();
    }

    public static boolean mayNameAForm(String typed) {
        return Forms.Typed.of(typed).isPresent();
    }

    private boolean isPath(String typed) {
        return typed.matches("(?i).*(/.*|\\.(zip|gif|webp|png))")
                || Files.exists(SpriteFiles.resolve(pathOf(typed), AnimData.FILE));
    }

    private Optional<Path> codexPet(String typed) {
        return codexPets().stream()
                .filter(folder -> Species.simplified(fileName(folder)).equals(Species.simplified(typed)))
                .findFirst();
    }

    private static PetRequest inForm(PetRequest request, int form) {
        return new PetRequest(
                request.pet(),
                new Variant(form, request.variant().shiny(), request.variant().female()),
                request.style());
    }

    private Forms formsOf(Species species) {
        return cache.formsOf(species).orElseThrow(() -> new Forms.Unknown(species));
    }

    /** Does the work, and fetches the names of any forms that it turns out to need. */
    public <T> T withForms(Supplier<T> work, Download download) {
        Set<Species> fetched = new HashSet<>();
        while (true) {
            try {
                return work.get();
            } catch (Forms.Unknown unknown) {
                if (!fetched.add(unknown.species())) {
                    throw unknown;
                }
                download.formsInto(cache, unknown.species());
            }
        }
    }

    /** By a listing's key. */
    public Listing ofKind(String key, Style style) {
        Optional<ArtKey> artKey = ArtKey.inFolder(key);
        boolean shiny = !key.startsWith("/") && key.endsWith("-shiny");
        return find(
                artKey.isPresent()
                        ? new PetRequest(
                                artKey.get().species().slug(), artKey.get().variant(), style)
                        : new PetRequest(shiny ? key.replace("-shiny", "") : key, new Variant(0, shiny, false), style));
    }

    /** Throws {@link Forms.Unknown} for a form, whose line depends on its name. */
    public List<Evolution> evolutionsOf(Listing pet) {
        return pet.isFromPath() ? List.of() : Evolution.of(pet.name(), formNameOf(pet));
    }

    /** The same, but a form whose name is not here counts as the usual one. */
    public List<Evolution> knownEvolutionsOf(Listing pet) {
        try {
            return evolutionsOf(pet);
        } catch (Forms.Unknown unknown) {
            return Evolution.of(pet.name(), "");
        }
    }

    private String formNameOf(Listing pet) {
        return pet.artKey()
                .filter(artKey -> artKey.variant().form() > 0)
                .map(artKey -> formsOf(artKey.species()).nameOf(artKey.variant().form()))
                .orElse("");
    }

    /** What a pet becomes, with its art in the cache. Few species have a female drawing, so that alone may be given up. */
    public Listing obtainEvolved(Listing pet, Evolution step, Download download) {
        Variant variant = pet.request().variant();
        int form = withForms(() -> formAfter(pet, step), download);
        Function<Boolean, Listing> obtaining = female -> {
            Listing grown = find(new PetRequest(
                    step.to(),
                    new Variant(form, variant.shiny(), female),
                    pet.request().style()));
            obtain(grown, SpriteSource::load, download);
            return grown;
        };
        try {
            return obtaining.apply(variant.female());
        } catch (ArtKey.NoArt none) {
            if (!variant.female()) {
                throw none;
            }
            return obtaining.apply(false);
        }
    }

    /** A regional form must carry over. Any other does if the next species has it too. */
    private int formAfter(Listing pet, Evolution step) {
        String kept = step.fromForm().isEmpty() ? formNameOf(pet) : step.toForm();
        if (kept.isEmpty()) {
            return 0;
        }
        Optional<Integer> form = formsOf(Species.find(step.to()).orElseThrow()).find(kept);
        if (form.isEmpty() && !step.toForm().isEmpty()) {
            throw new Problem("nobody has drawn " + step.to() + " in its " + formNameOf(pet) + " form");
        }
        return form.orElse(0);
    }

    private Path pathOf(String typed) {
        try {
            return Folders.pathOf(typed, home);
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

    private Listing pokemon(Species species, PetRequest request) {
        ArtKey artKey = new ArtKey(species, request.variant(), request.style());
        return new Listing(
                Species.fourDigits(species.dex()) + request.variant().folderSuffix(),
                species.name(),
                species.dex(),
                artKey.request(),
                Optional.of(artKey),
                () -> SpriteSource.in(cache.files(artKey)),
                () -> request.style() == Style.CRYSTAL
                        ? Credits.POKEAPI
                        : Credits.read(cache.files(artKey)).orCollabs());
    }

    private static Listing inFiles(Path given, PetRequest request) {
        Path base = given.toAbsolutePath().normalize();
        Path path = Path.of(base + request.variant().collabSuffix());
        if (Files.exists(base) && !Files.exists(path)) {
            throw new Problem("there is no art for " + request.variant().describe(given.toString()));
        }
        SpriteSource source = SpriteSource.at(path);
        Matcher numbered = COLLAB_FOLDER.matcher(base.toString().replaceFirst("(?i)/" + AnimData.FILE + "$", ""));
        Optional<Integer> dex = numbered.find() ? Optional.of(Integer.parseInt(numbered.group(1))) : Optional.empty();
        String name = PlainText.fit(
                PlainText.of(source.name()
                        .or(() -> dex.flatMap(Species::numbered).map(Species::name))
                        .orElse(nameOfFile(base))),
                40);
        return new Listing(
                path.toString(),
                name,
                dex.orElse(name.toLowerCase(Locale.ROOT).hashCode()),
                new PetRequest(base.toString(), request.variant(), request.style()),
                Optional.empty(),
                () -> source,
                () -> Credits.read(source.files()));
    }

    public List<Listing> cached() {
        return cache.folders().stream()
                .flatMap(folder -> ArtKey.inFolder(folder).stream())
                .map(ArtKey::request)
                .map(this::find)
                .toList();
    }

    /** The folders of the pets in the Codex home. */
    public List<Path> codexPets() {
        try (Stream<Path> folders = Files.list(codexPets)) {
            return folders.filter(folder -> Files.exists(SpriteFiles.resolve(folder, "pet.json")))
                    .sorted()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** Every name that {@link #find} takes, each as one word. */
    public static List<String> names() {
        return Stream.concat(
                        Stream.concat(Words.all(OwnPet.class).stream(), Stream.of(RANDOM)),
                        Species.all().stream().map(Species::slug))
                .toList();
    }

    /** A file that every pet has is called after its folder. */
    private static String nameOfFile(Path path) {
        boolean isCommon =
                fileName(path).matches("(?i)spritesheet\\.(webp|png)|pet\\.json|avatar\\.json|AnimData\\.xml");
        return isCommon
                ? fileName(path.resolveSibling("").normalize())
                : fileName(path).replaceFirst("(?i)\\.(zip|gif|webp|png)$", "");
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** What is here already. Empty for a pet that has to be downloaded, or whose cached copy is damaged. */
    public <T> Optional<T> read(Listing listing, Function<SpriteSource, T> reading) {
        try {
            return Optional.of(reading.apply(listing.art().get()));
        } catch (Problem problem) {
            if (listing.artKey().isEmpty()) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    /** As {@link #read}, but downloads the pet if it must. */
    public <T> T obtain(Listing listing, Function<SpriteSource, T> reading, Download download) {
        return read(listing, reading).orElseGet(() -> {
            download.into(cache, listing.artKey().orElseThrow());
            return reading.apply(listing.art().get());
        });
    }
}
