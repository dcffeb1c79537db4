package bandmate.catalog;

/** A pet as the user asks for it: {@code pet} is a name, a dex number or a path. */
public record PetRequest(String pet, Variant variant, Style style) {
    /** From words such as {@code shiny eevee}, or a path in quotes. */
    public static PetRequest typed(String words, Style style) {
        String name = words.replaceFirst("(?i)^shiny\\s+", "");
        return new PetRequest(
                name.replaceFirst("^([\"'])(.+)\\1$", "$2"), new Variant(0, !name.equals(words), false), style);
    }
}
