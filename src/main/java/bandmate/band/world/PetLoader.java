package bandmate.band.world;

import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.pet.catalog.ArtKey;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Forms;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds a pet and reads or downloads its art, in the background. Each load has a thread, so a stalled one holds up no other. */
public final class PetLoader {
    /** A load that has been started. Only the loop uses it. */
    public final class Load {
        private boolean downloading;
        private boolean over;

        /** Neither of its handlers will be called. */
        public void cancel() {
            end();
        }

        /** Returns whether it was still wanted. */
        private boolean end() {
            if (over) {
                return false;
            } else if (downloading) {
                listener.progress("");
            }
            over = true;
            return true;
        }

        private void showProgress(String text) {
            if (!over) {
                downloading = true;
                listener.progress(text);
            }
        }

        public boolean isDownloading() {
            return downloading && !over;
        }
    }

    private record Loaded(PetArt art, Optional<String> credits) {}

    /** The pet that a flag or variable named at start-up. The band keeps to it, whatever it is later called or becomes. */
    private record GivenPet(PetRequest request, String id) {
        boolean isNamedBy(Settings settings) {
            return isGiven(settings)
                    && settings.pet().pet().equals(request.pet())
                    && settings.pet().variant().equals(request.variant());
        }
    }

    /** The copy of a user's art is checked only after the first picture, which it would slow. */
    private static final Duration COPY_DELAY = Duration.ofMillis(500);

    private final PetFinder finder;
    private final Catalog catalog;
    private final DecodedArt decoded;
    private final LiveStore store;
    private final Function<Consumer<String>, Download> downloads;
    private final Supplier<Worker> workers;
    private final WorldServices.Listener listener;
    private final Set<ArtKey> refreshed = new HashSet<>();
    private Optional<GivenPet> givenPet = Optional.empty();

    public PetLoader(
            PetFinder finder,
            LiveStore store,
            Function<Consumer<String>, Download> downloads,
            Supplier<Worker> workers,
            WorldServices.Listener listener) {
        this.finder = finder;
        this.catalog = finder.catalog();
        this.decoded = new DecodedArt(catalog.cache().root().resolve("decoded"));
        this.store = store;
        this.downloads = downloads;
        this.workers = workers;
        this.listener = listener;
    }

    /** For start-up only. Fails if there is no such pet, and is empty if that cannot be known without the network. */
    Optional<Listing> findNow(Settings settings) {
        try {
            Listing listing = finder.find(settings.pet(), store.pets());
            if (isGiven(settings) && !settings.pet().pet().equalsIgnoreCase(Catalog.RANDOM)) {
                givenPet = Optional.of(new GivenPet(settings.pet(), listing.id()));
            }
            return Optional.of(listing);
        } catch (Forms.Unknown later) {
            return Optional.empty();
        }
    }

    /** Whether a pet that cannot be loaded is a mistake in a flag or variable. Any other is a fault of a saved pet. */
    boolean isMistyped(Settings settings) {
        return isGiven(settings)
                && store.unreadablePets().isEmpty()
                && !finder.namesSavedPet(settings.pet(), store.pets());
    }

    private static boolean isGiven(Settings settings) {
        return settings.source(Setting.PET).compareTo(Settings.Source.FILE) > 0;
    }

    /** For start-up only. Empty for a pet that has to be downloaded. */
    Optional<PetArt> readNow(Listing listing) {
        Optional<PetArt> art = catalog.read(listing, source -> decode(listing, source));
        if (listing.isFromPath()) {
            workers.get().schedule(COPY_DELAY, () -> catalog.keepArt(listing));
        }
        return art;
    }

    /** For start-up only. */
    PetArt readOwnNow() {
        return readNow(OwnPet.PLINK.listing(Variant.USUAL)).orElseThrow();
    }

    /** Loads the pet that these settings name. */
    public Load load(Settings settings, Consumer<PetArt> onLoaded, Consumer<Problem> onFailure) {
        return start(finding(settings), onLoaded, onFailure);
    }

    /** The result may read files, and so is for another thread. */
    Supplier<Listing> finding(Settings settings) {
        // The file may have moved on by the time the thread runs, and would then not match the settings.
        Map<String, SavedPet> pets = store.pets();
        return givenPet.filter(given -> given.isNamedBy(settings))
                .map(given -> findingById(given.id(), settings.get(Setting.STYLE)))
                .orElse(() -> finder.find(settings.pet(), pets));
    }

    Supplier<Listing> findingById(String id, Style style) {
        return () -> finder.findById(id, style);
    }

    /** Loads a saved pet as the kind that it is now. */
    public Load loadById(String id, Style style, Consumer<PetArt> onLoaded, Consumer<Problem> onFailure) {
        return start(findingById(id, style), onLoaded, onFailure);
    }

    private Load start(Supplier<Listing> finding, Consumer<PetArt> onLoaded, Consumer<Problem> onFailure) {
        Load load = new Load();
        Worker worker = workers.get();
        AtomicBoolean downloaded = new AtomicBoolean();
        Download download = downloads.apply(text -> {
            downloaded.set(true);
            worker.post(() -> load.showProgress(text));
        });
        worker.submit(
                () -> {
                    Listing listing = catalog.withForms(finding, download);
                    PetArt art = catalog.obtain(listing, source -> decode(listing, source), download);
                    worker.attempt(() -> catalog.keepArt(listing));
                    return new Loaded(
                            art,
                            downloaded.get()
                                    ? Optional.of(listing.credits().get().inBrief(listing.name()))
                                    : Optional.empty());
                },
                loaded -> {
                    if (load.end()) {
                        loaded.credits().ifPresent(listener::tell);
                        onLoaded.accept(loaded.art());
                    }
                },
                problem -> {
                    if (load.end()) {
                        onFailure.accept(problem);
                    }
                });
        return load;
    }

    /** Reads the first of these saved pets whose art needs no download, if there is one. */
    void readFirstCached(List<String> ids, Style style, Consumer<PetArt> onLoaded) {
        workers.get()
                .submit(
                        () -> ids.stream()
                                .flatMap(id -> readCached(id, style).stream())
                                .findFirst(),
                        art -> art.ifPresent(onLoaded));
    }

    private Optional<PetArt> readCached(String id, Style style) {
        try {
            Listing listing = finder.findById(id, style);
            return catalog.read(listing, source -> decode(listing, source));
        } catch (Problem gone) {
            return Optional.empty();
        }
    }

    /** Downloads outdated art again, once in each run and in silence, since the pet works without it. */
    void refreshIfOutdated(PetArt art, Runnable onRefreshed) {
        art.listing()
                .artKey()
                .filter(key -> art.isOutdated() && refreshed.add(key))
                .ifPresent(key -> {
                    Download download = downloads.apply(progress -> {});
                    workers.get()
                            .submit(
                                    () -> download.into(catalog.cache(), key),
                                    shortfall -> onRefreshed.run(),
                                    offline -> {});
                });
    }

    private PetArt decode(Listing listing, SpriteSource source) {
        try {
            return PetArt.of(
                    listing, decoded.load(listing, source), source.files().lacksASheet(), catalog);
        } catch (OutOfMemoryError e) {
            throw new Problem("the art of " + listing.name() + " takes too much memory. Save it smaller");
        }
    }
}
