package bandmate.world;

import bandmate.catalog.Catalog;
import bandmate.catalog.Evolution;
import bandmate.catalog.Listing;
import bandmate.sprite.Sprite;
import java.util.List;
import java.util.function.Supplier;

/**
 * A pet that has been loaded, ready to draw.
 *
 * @param evolutions gives what it may become next, without reading any of the user's files
 */
public record PetArt(Listing listing, Sprite sprite, Supplier<List<Evolution>> evolutions) implements LoadResult {
    /** A form's evolutions depend on a file in the cache, which is read now. Most bands never need the others. */
    public static PetArt of(Listing listing, Sprite sprite, Catalog catalog) {
        if (listing.request().variant().form() == 0) {
            return new PetArt(listing, sprite, () -> catalog.knownEvolutionsOf(listing));
        }
        List<Evolution> evolutions = catalog.knownEvolutionsOf(listing);
        return new PetArt(listing, sprite, () -> evolutions);
    }
}
