package bandmate.pet.catalog;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.files.Folders;
import bandmate.pet.sprite.AnimData;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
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

/**
 * Finds a pet by name, number or path: a built-in pet, a Pokémon, a pet in the Codex home, or the user's files.
 */
public final class Catalog {
    public static final String OWN_PET = "plink";
    public static final String RANDOM = "random";

    private static final Pattern COLLAB_FOLDER =
            Pattern.compile("(?i)(?:^|/)(\\d{1,4})(?:/0\\d{3}){0,3}(?:\\.zip|\\.gif)?$");

    private final SpriteCache cache;
    private final KeptArt kept;
    private final Path home;
    private final Path codexPets;
    private final RandomGenerator random;

    public Catalog(SpriteCache cache, KeptArt kept, Path home, Path codexHome, RandomGenerator random) {
        this.kept = kept;
        this.cache = cache;
        this.home = home;
        this.codexPets = codexHome.resolve("pets");
        this.random = random;
    }

    public SpriteCache cache() {
        return cache;
    }

    /**
     * Throws {@link Forms.Unknown} if the request names a form, and the species' form names have not been downloaded.
     */
    public Listing find(PetRequest request) {
        String typed = request.pet().strip();
        Optional<OwnPet> own = Words.find(OwnPet.class, typed);
        if (own.isPresent()) {
            return own.get().listing(request.variant());
        } else if (typed.equalsIgnoreCase(RANDOM)) {
            int last = request.style() == Style.CRYSTAL
                    ? ArtKey.LAST_IN_BLACK_WHITE
                    : Species.all().size();
            return pokemon(Species.all().get(random.nextInt(last)), request);
        } else if (isPath(typed)) {
            return inFiles(pathOf(typed), request);
        }
        return Species.find(typed)
                .map(species -> pokemon(species, request))
                .or(() -> codexPet(typed)
                        .or(() -> Optional.of(pathOf(typed)).filter(Files::exists))
                        .map(folder -> inFiles(folder, request)))
                .or(() -> request.withoutShinyPrefix().map(this::find))
                .or(() -> Forms.Typed.of(typed)
                        .map(named -> pokemon(
                                named.species(),
                                inForm(request, formsOf(named.species()).require(named.form())))))
                .orElseThrow(() -> unknown(typed));
    }

    /**
     * Whether the name already identifies a species, built-in pet, Codex pet or path, and so cannot be a nickname.
     */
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
        return typed.matches("(?i).*(/.*|\\.(zip|gif|webp|a?png|jpe?g|mascot))")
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

    /**
     * Runs {@code work}. If it needs form names that are not cached, downloads them and runs it again.
     */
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

    /**
     * Finds a pet by its {@link Listing#key}.
     */
    public Listing ofKind(String key, Style style) {
        Optional<ArtKey> artKey = ArtKey.inFolder(key);
        boolean shiny = !key.startsWith("/") && key.endsWith("-shiny");
        return find(
                artKey.isPresent()
                        ? new PetRequest(
                                artKey.get().species().slug(), artKey.get().variant(), style)
                        : new PetRequest(shiny ? key.replace("-shiny", "") : key, new Variant(0, shiny, false), style));
    }

    /**
     * Throws {@link Forms.Unknown} if the pet is a form whose name is not cached, since its evolutions depend on that name.
     */
    public List<Evolution> evolutionsOf(Listing pet) {
        return pet.isFromPath()
                ? List.of()
                : Evolution.of(pet.name(), formNameOf(pet)).stream()
                        .filter(this::mayBeDrawn)
                        .toList();
    }

    /** A branch is offered until the cached list of forms shows that nobody has drawn it. */
    private boolean mayBeDrawn(Evolution step) {
        return !step.isBranch()
                || step.toForm().equals(Evolution.FEMALE)
                || cache.formsOf(step.toSpecies())
                        .map(forms -> forms.find(step.toForm()).isPresent())
                        .orElse(true);
    }

    /** As {@link #evolutionsOf}, after fetching the lists of forms that tell which branches are drawn, if the network allows. */
    public List<Evolution> checkedEvolutionsOf(Listing pet, Download download) {
        List<Evolution> steps = withForms(() -> evolutionsOf(pet), download);
        try {
            steps.stream()
                    .filter(Evolution::isBranch)
                    .map(Evolution::toSpecies)
                    .distinct()
                    .forEach(species -> withForms(() -> formsOf(species), download));
        } catch (Problem offline) {
            return steps;
        }
        return evolutionsOf(pet);
    }

    /**
     * Like {@link #evolutionsOf}, but treats a form whose name is not cached as the default form.
     */
    public List<Evolution> knownEvolutionsOf(Listing pet) {
        try {
            return evolutionsOf(pet);
        } catch (Forms.Unknown unknown) {
            return Evolution.of(pet.name(), "");
        }
    }

    /** The name of the pet's form, or its number if the name is not cached. Empty for the default form. */
    public Optional<String> formTitleOf(Listing pet) {
        int form = pet.request().variant().form();
        return pet.artKey()
                .filter(any -> form > 0)
                .map(artKey -> cache.formsOf(artKey.species())
                        .map(forms -> forms.nameOf(form).replace('_', ' '))
                        .filter(name -> !name.isEmpty())
                        .orElse("form " + form));
    }

    private String formNameOf(Listing pet) {
        return pet.artKey()
                .filter(artKey -> artKey.variant().form() > 0)
                .map(artKey -> formsOf(artKey.species()).nameOf(artKey.variant().form()))
                .orElse("");
    }

    /**
     * Returns the evolved pet, after downloading its art if needed. Few species have female art, so that falls back to the default art. No other part of the variant falls back.
     */
    public Listing obtainEvolved(Listing pet, Evolution step, Download download) {
        Variant variant = pet.request().variant();
        boolean mustBeFemale = step.toForm().equals(Evolution.FEMALE);
        int form = mustBeFemale ? 0 : withForms(() -> formAfter(pet, step), download);
        Function<Boolean, Listing> obtainVariant = female -> {
            Listing evolved = find(new PetRequest(
                    step.to(),
                    new Variant(form, variant.shiny(), female),
                    pet.request().style()));
            obtain(evolved, SpriteSource::load, download);
            return evolved;
        };
        try {
            return obtainVariant.apply(mustBeFemale || variant.female());
        } catch (ArtKey.NoArt none) {
            if (mustBeFemale || !variant.female()) {
                throw none;
            }
            return obtainVariant.apply(false);
        }
    }

    /**
     * A form that the step names must be drawn. Any other form carries over only if the evolved species has it too.
     */
    private int formAfter(Listing pet, Evolution step) {
        String kept = step.fromForm().isEmpty() && step.toForm().isEmpty() ? formNameOf(pet) : step.toForm();
        if (kept.isEmpty()) {
            return 0;
        }
        Optional<Integer> form = formsOf(step.toSpecies()).find(kept);
        if (form.isEmpty() && !step.toForm().isEmpty()) {
            throw new Problem("nobody has drawn " + step.to() + " in its " + Forms.titleOf(kept) + " form");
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
                artKey.kind(),
                species.name(),
                species.dex(),
                artKey.request(),
                Optional.of(artKey),
                () -> SpriteSource.in(cache.files(artKey)),
                () -> request.style() == Style.CRYSTAL
                        ? Credits.POKEAPI
                        : Credits.read(cache.files(artKey)).orCollabDefault());
    }

    private Listing inFiles(Path given, PetRequest request) {
        Path base = given.toAbsolutePath().normalize();
        Path path = Path.of(base + request.variant().collabSuffix());
        if (Files.exists(base) && !Files.exists(path) && !kept.has(path)) {
            throw new Problem("there is no art for " + request.variant().describe(given.toString()));
        }
        SpriteSource source = kept.open(path);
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
                () -> Credits.of(source));
    }

    /** Keeps a copy of a pet that has just been loaded, if its art is in the user's own files. */
    public void keepArt(Listing pet) {
        if (pet.isFromPath()) {
            // Only the files that have been read are copied.
            SpriteFiles files = pet.art().get().files();
            Credits.of(pet.art().get());
            kept.keep(Path.of(pet.key()), pet.name(), files);
        }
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

    /**
     * The names that {@link #find} accepts on every machine, each as one shell word.
     */
    public static List<String> names() {
        return Stream.concat(
                        Stream.concat(Words.all(OwnPet.class).stream(), Stream.of(RANDOM)),
                        Species.all().stream().map(Species::slug))
                .toList();
    }

    /**
     * A file with a standard name, such as pet.json, gives the pet its folder's name.
     */
    private static String nameOfFile(Path path) {
        boolean isCommon = fileName(path)
                .matches(
                        "(?i)spritesheet\\.(webp|png)|pet\\.json|avatar\\.json|AnimData\\.xml|\\w+-(anim|shadow|offsets)\\.png");
        return isCommon
                ? fileName(path.resolveSibling("").normalize())
                : fileName(path).replaceFirst("(?i)\\.(zip|gif|webp|a?png|jpe?g)$", "");
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }

    /**
     * Reads the pet without downloading. Returns empty if the pet is not cached, or its cached copy is damaged.
     */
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

    /**
     * Like {@link #read}, but downloads the pet if needed.
     */
    public <T> T obtain(Listing listing, Function<SpriteSource, T> reading, Download download) {
        return read(listing, reading).orElseGet(() -> {
            download.into(cache, listing.artKey().orElseThrow());
            return reading.apply(listing.art().get());
        });
    }
}
