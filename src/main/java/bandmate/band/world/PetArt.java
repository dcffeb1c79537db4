package bandmate.band.world;

import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.Sprite;
import java.util.List;
import java.util.function.Supplier;

/**
 * A pet that has been loaded, ready to draw.
 *
 * @param isOutdated whether its download lacks clips that are now played
 * @param evolutions gives what it may become next, without reading any of the user's files
 */
public record PetArt(Listing listing, Sprite sprite, boolean isOutdated, Supplier<List<Evolution>> evolutions) {
    /** A Pokémon's evolutions depend on files in the cache, which are read now. A band with any other pet may never need them. */
    public static PetArt of(Listing listing, Sprite sprite, boolean isOutdated, Catalog catalog) {
        if (listing.artKey().isEmpty()) {
            return new PetArt(listing, sprite, isOutdated, () -> catalog.knownEvolutionsOf(listing));
        }
        List<Evolution> evolutions = catalog.knownEvolutionsOf(listing);
        return new PetArt(listing, sprite, isOutdated, () -> evolutions);
    }
}
