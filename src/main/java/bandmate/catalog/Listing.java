package bandmate.catalog;

import bandmate.sprite.SpriteSource;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A pet that the catalog has found, whose art may still have to be downloaded.
 *
 * @param key its kind: the species and variant, or a path
 * @param species seeds its traits: a dex number, or else the hash of its name
 * @param request asks for exactly this pet again, from any folder
 * @param artKey what to download, for a pet that lives in the cache
 */
public record Listing(
        String key,
        String name,
        int species,
        PetRequest request,
        Optional<ArtKey> artKey,
        Supplier<SpriteSource> art,
        Supplier<Credits> credits) {
    /** Tells it from every other saved pet. The first of a kind goes by the kind's key. */
    public String id() {
        return request.individual().isEmpty() ? key : request.individual();
    }

    /** A form's request always has the id, by which the config file knows that the form goes with this pet alone. */
    public Listing withId(String id) {
        String individual = id.equals(key) && request.variant().form() == 0 ? "" : id;
        return new Listing(
                key,
                name,
                species,
                new PetRequest(request.pet(), request.variant(), request.style(), individual),
                artKey,
                art,
                credits);
    }

    /** Whether it is from a file or folder of the user's. */
    public boolean isFromPath() {
        return key.startsWith("/");
    }
}
