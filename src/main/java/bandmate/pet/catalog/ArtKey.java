package bandmate.pet.catalog;

import bandmate.base.Problem;
import bandmate.base.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Identifies one downloadable set of art: a species, its variant and the style.
 */
public record ArtKey(Species species, Variant variant, Style style) {
    static final int LAST_IN_CRYSTAL = 251;
    static final int LAST_IN_BLACK_WHITE = 649;

    /** The {@link Listing#key}, which is the same in every style. */
    String kind() {
        return Species.fourDigits(species.dex()) + variant.folderSuffix();
    }

    String folder() {
        return kind() + (style == Style.CRYSTAL ? "-crystal" : "");
    }

    /** Parses the name of a cache folder, or a {@link #kind}. */
    public static Optional<ArtKey> inFolder(String folder) {
        Matcher name = Pattern.compile("(\\d{4})(?:-form(\\d{1,4}))?(-shiny)?(-female)?(-crystal)?")
                .matcher(folder);
        if (!name.matches()) {
            return Optional.empty();
        }
        Variant variant = new Variant(
                name.group(2) == null ? 0 : Integer.parseInt(name.group(2)),
                name.group(3) != null,
                name.group(4) != null);
        return Species.numbered(Integer.parseInt(name.group(1)))
                .map(species -> new ArtKey(species, variant, name.group(5) == null ? Style.SKY : Style.CRYSTAL));
    }

    PetRequest request() {
        return new PetRequest(species.slug(), variant, style);
    }

    String collabPath() {
        return Species.fourDigits(species.dex()) + variant.collabSuffix();
    }

    /**
     * The GIF's path in PokeAPI's sprites, or empty if there is none. Crystal has no female sprites.
     */
    Optional<String> gifPath() {
        if (species.dex() > LAST_IN_BLACK_WHITE || variant.form() > 0) {
            return Optional.empty();
        }
        boolean crystal = species.dex() <= LAST_IN_CRYSTAL && !variant.female();
        return Optional.of((crystal ? "generation-ii/crystal" : "generation-v/black-white") + "/animated/"
                + (variant.shiny() ? "shiny/" : "") + (variant.female() ? "female/" : "") + species.dex() + ".gif");
    }

    public String describe() {
        return variant.describe(species.name());
    }

    /**
     * The requested art does not exist.
     */
    public static final class NoArt extends Problem {
        private NoArt(String message) {
            super(message);
        }
    }

    /**
     * Suggests the crystal style only if it has this pet. It never suggests sky, because only the server knows what that has.
     */
    NoArt noArt() {
        String advice = !variant.equals(Variant.USUAL)
                ? variant.advice()
                : style == Style.CRYSTAL
                        ? (gifPath().isEmpty() ? "; that style ends at number " + LAST_IN_BLACK_WHITE : "")
                        : gifPath().isPresent()
                                ? "; try it after 'bandmate set style crystal'"
                                : "; nobody has drawn it yet";
        return new NoArt("there is no " + Words.of(style) + " art for " + describe() + advice);
    }
}
