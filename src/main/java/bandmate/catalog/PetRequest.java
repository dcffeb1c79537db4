package bandmate.catalog;

/** A pet as the user asks for it: {@code pet} is a name, a dex number or a path. */
public record PetRequest(String pet, Variant variant, Style style) {}
