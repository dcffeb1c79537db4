package bandmate.cli.picker;

import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.PetFinder;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Loads the selected pet in the background. A download starts after a short delay, so scrolling past a pet downloads nothing.
 */
final class Previews {
    private static final Duration DOWNLOAD_DELAY = Duration.ofMillis(350);

    private final PetFinder finder;
    private final Catalog catalog;
    private final Function<Consumer<String>, Download> downloads;
    private int latest;
    private Preview current = Preview.pending("");

    Previews(PetFinder finder, Function<Consumer<String>, Download> downloads) {
        this.finder = finder;
        this.catalog = finder.catalog();
        this.downloads = downloads;
    }

    synchronized Preview current() {
        return current;
    }

    synchronized void clear() {
        latest++;
        current = Preview.pending("");
    }

    synchronized void load(PetRequest request) {
        clear();
        int number = latest;
        Background.start("preview", () -> {
            try {
                Listing listing = finder.find(request);
                if (listing.artKey()
                        .filter(artKey -> !catalog.cache().has(artKey))
                        .isPresent()) {
                    Thread.sleep(DOWNLOAD_DELAY.toMillis());
                }
                if (showIfCurrent(number, Preview.pending(""))) {
                    Download download = downloads.apply(progress -> showIfCurrent(number, Preview.pending(progress)));
                    showIfCurrent(
                            number,
                            Preview.of(
                                    listing,
                                    catalog.obtain(listing, SpriteSource::load, download),
                                    finder.savedPets()
                                            .get(listing.id())
                                            .lineage()
                                            .birth()));
                }
            } catch (Problem problem) {
                showIfCurrent(number, Preview.failed(problem));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    /** Shows the preview, unless the selection has changed since. Returns whether it was shown. */
    private synchronized boolean showIfCurrent(int number, Preview preview) {
        if (number == latest) {
            current = preview;
        }
        return number == latest;
    }
}
