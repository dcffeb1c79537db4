package bandmate.pet.catalog;

import bandmate.base.Problem;
import bandmate.base.Words;
import java.util.Optional;

/**
 * A pet as the user asks for it.
 *
 * @param pet a name, a dex number or a path
 * @param individual the id of one of several saved pets of that kind, or empty
 */
public record PetRequest(String pet, Variant variant, Style style, String individual) {
    private static final String SHINY_PREFIX = "(?i)^\\s*shiny\\s+";

    /** As long as a path can be. */
    public static final int LONGEST_NAME = 4_096;

    public PetRequest {
        if (pet.length() > LONGEST_NAME) {
            throw new Problem.Usage("the pet's name is over the limit of " + LONGEST_NAME + " characters");
        }
    }

    public PetRequest(String pet, Variant variant, Style style) {
        this(pet, variant, style, "");
    }

    /**
     * Parses text such as {@code shiny eevee}, or a path in quotes.
     */
    public static PetRequest typed(String words, Style style) {
        PetRequest whole = new PetRequest(words, Variant.USUAL, style);
        PetRequest request = whole.withoutShinyPrefix().orElse(whole);
        return new PetRequest(Words.unquoted(request.pet()), request.variant(), style);
    }

    /** If the name begins with "shiny", the same request with that word moved to the variant. */
    Optional<PetRequest> withoutShinyPrefix() {
        String name = pet.replaceFirst(SHINY_PREFIX, "");
        return name.equals(pet)
                ? Optional.empty()
                : Optional.of(
                        new PetRequest(name, new Variant(variant.form(), true, variant.female()), style, individual));
    }
}
