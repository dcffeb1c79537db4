package bandmate.pet.catalog;

import bandmate.pet.sprite.SpriteSource;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A pet that the catalog has found, whose art may still have to be downloaded.
 * @param key identifies the kind of pet: a species and variant, or a path
 * @param species the seed for its traits: a dex number, or else the hash of its name
 * @param request a request that finds exactly this pet again, from any working folder
 * @param artKey what to download, if the art comes from the cache
 */
public record Listing(
        String key,
        String name,
        int species,
        PetRequest request,
        Optional<ArtKey> artKey,
        Supplier<SpriteSource> art,
        Supplier<Credits> credits) {
    /**
     * Identifies the saved pet. The first pet of a kind uses the kind's key as its id.
     */
    public String id() {
        return request.individual().isEmpty() ? key : request.individual();
    }

    /**
     * The request for a form always includes the id, so that the config file ties the form to this pet only.
     */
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

    /** Such as "shiny Eevee". */
    public String fullName() {
        return (request.variant().shiny() ? "shiny " : "") + name;
    }

    /**
     * Whether the art is in the user's own file or folder.
     */
    public boolean isFromPath() {
        return key.startsWith("/");
    }
}
