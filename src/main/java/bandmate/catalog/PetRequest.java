package bandmate.catalog;

import bandmate.text.Words;

/**
 * A pet as the user asks for it.
 *
 * @param pet a name, a dex number or a path
 * @param individual the id of one of several saved pets of that kind, or empty
 */
public record PetRequest(String pet, Variant variant, Style style, String individual) {
    public PetRequest(String pet, Variant variant, Style style) {
        this(pet, variant, style, "");
    }

    /**
     * Parses text such as {@code shiny eevee}, or a path in quotes.
     */
    public static PetRequest typed(String words, Style style) {
        String name = words.replaceFirst("(?i)^shiny\\s+", "");
        return new PetRequest(Words.unquoted(name), new Variant(0, !name.equals(words), false), style);
    }
}
