package bandmate.world;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Evolution;
import bandmate.catalog.Forms;
import bandmate.catalog.Listing;
import bandmate.catalog.OwnPet;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.catalog.Variant;
import bandmate.sprite.Sprite;
import bandmate.store.PetFinder;
import bandmate.store.SavedPet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads or downloads art off the loop's thread.  */
public final class PetLoader {
    /** How a load is going. */
    public sealed interface Report {
        int load();
    }

    public record Progress(int load, String text) implements Report {}

    /** {@code credits} is empty unless the art was downloaded just now. */
    public record Loaded(int load, PetArt art, String credits) implements Report {}

    public record Failed(int load, Problem problem) implements Report {}

    private final PetFinder finder;
    private final Catalog catalog;
    private final DecodedArt decoded;
    private final Function<Consumer<String>, Download> downloads;
    private final Supplier<Executor> threads;
    private final Consumer<Report> listener;
    private int latest;

    /** Each load asks for a thread of its own, so that a stalled one holds up no other. The listener is called on it. */
    public PetLoader(
            PetFinder finder,
            Function<Consumer<String>, Download> downloads,
            Supplier<Executor> threads,
            Consumer<Report> listener) {
        this.finder = finder;
        this.catalog = finder.catalog();
        this.decoded = new DecodedArt(catalog.cache().root().resolve("decoded"));
        this.downloads = downloads;
        this.threads = threads;
        this.listener = listener;
    }

    /** Fails if there is no such pet. Empty if that cannot be known without the network. */
    Optional<Listing> find(PetRequest request) {
        try {
            return Optional.of(finder.find(request));
        } catch (Forms.Unknown later) {
            return Optional.empty();
        }
    }

    PetRequest requestFor(String id, SavedPet pet, Style style) {
        return finder.listingOf(id, pet, style).request();
    }

    List<Evolution> evolutionsOf(Listing pet) {
        return catalog.knownEvolutionsOf(pet);
    }

    /** On the caller's thread. Empty for a pet that has to be downloaded. */
    Optional<PetArt> readNow(Listing listing) {
        return catalog.read(listing, source -> decoded.load(listing, source))
                .map(sprite -> new PetArt(listing, sprite));
    }

    PetArt readOwn() {
        return readNow(OwnPet.PLINK.listing(Variant.USUAL)).orElseThrow();
    }

    /** Returns the number that its reports will have. */
    int load(PetRequest request) {
        int load = ++latest;
        AtomicBoolean downloaded = new AtomicBoolean();
        Download download = downloads.apply(text -> {
            downloaded.set(true);
            listener.accept(new Progress(load, text));
        });
        threads.get().execute(() -> {
            try {
                Listing listing = finder.find(request, download);
                Sprite sprite = catalog.obtain(listing, source -> decoded.load(listing, source), download);
                listener.accept(new Loaded(
                        load,
                        new PetArt(listing, sprite),
                        downloaded.get() ? listing.credits().get().describe(listing.name()) : ""));
            } catch (Problem problem) {
                listener.accept(new Failed(load, problem));
            } catch (OutOfMemoryError e) {
                listener.accept(new Failed(
                        load, new Problem("the art of " + request.pet() + " takes too much memory. Save it smaller")));
            }
        });
        return load;
    }
}
