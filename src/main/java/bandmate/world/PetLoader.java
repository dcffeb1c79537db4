package bandmate.world;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Variant;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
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

    private final Catalog catalog;
    private final Function<Consumer<String>, Download> downloads;
    private final Supplier<Executor> threads;
    private final Consumer<Report> listener;
    private int latest;

    /** Each load asks for a thread of its own, so that a stalled one holds up no other. The listener is called on it. */
    public PetLoader(
            Catalog catalog,
            Function<Consumer<String>, Download> downloads,
            Supplier<Executor> threads,
            Consumer<Report> listener) {
        this.catalog = catalog;
        this.downloads = downloads;
        this.threads = threads;
        this.listener = listener;
    }

    Listing find(PetRequest request) {
        return catalog.find(request);
    }

    /** On the caller's thread. Empty for a pet that has to be downloaded. */
    Optional<PetArt> readNow(Listing listing) {
        return catalog.read(listing, SpriteSource::load).map(sprite -> new PetArt(listing, sprite));
    }

    PetArt readOwn() {
        return readNow(Catalog.own(Variant.USUAL)).orElseThrow();
    }

    /** Returns the number that its reports will have. */
    int load(Listing listing) {
        int load = ++latest;
        AtomicBoolean downloaded = new AtomicBoolean();
        Download download = downloads.apply(text -> {
            downloaded.set(true);
            listener.accept(new Progress(load, text));
        });
        threads.get().execute(() -> {
            try {
                Sprite sprite = catalog.obtain(listing, SpriteSource::load, download);
                listener.accept(new Loaded(
                        load,
                        new PetArt(listing, sprite),
                        downloaded.get() ? listing.credits().get().describe(listing.name()) : ""));
            } catch (Problem problem) {
                listener.accept(new Failed(load, problem));
            }
        });
        return load;
    }
}
