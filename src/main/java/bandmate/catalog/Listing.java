package bandmate.catalog;

import bandmate.sprite.SpriteSource;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A pet that the catalog has found, whose art may still have to be downloaded.
 *
 * @param key tells it from every other pet in the saved file
 * @param species seeds its traits: a dex number, or else the hash of its name
 * @param request asks for exactly this pet again, from any folder
 * @param slot what to download, for a pet that lives in the cache
 */
public record Listing(
        String key,
        String name,
        int species,
        PetRequest request,
        Optional<Slot> slot,
        Supplier<SpriteSource> art,
        Supplier<Credits> credits) {}
