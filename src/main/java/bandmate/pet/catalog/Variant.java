package bandmate.pet.catalog;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Selects among the drawings of one species.
 */
public record Variant(int form, boolean shiny, boolean female) {
    public static final Variant USUAL = new Variant(0, false, false);

    /**
     * The suffix of this variant's path in SpriteCollab, which omits trailing zero parts.
     */
    String collabSuffix() {
        String formPart = "/" + Species.fourDigits(form);
        if (female) {
            return formPart + (shiny ? "/0001" : "/0000") + "/0002";
        }
        return shiny ? formPart + "/0001" : form > 0 ? formPart : "";
    }

    /**
     * The suffix of this variant's cache folder. Variants are not nested, so that each can be installed by one rename.
     */
    String folderSuffix() {
        return (form > 0 ? "-form" + form : "") + (shiny ? "-shiny" : "") + (female ? "-female" : "");
    }

    /** Tells the user how to get the default variant. The others may have been typed, or saved earlier. */
    String advice() {
        String unset = Stream.of(shiny ? "shiny" : "", female ? "female" : "", form > 0 ? "form" : "")
                .filter(key -> !key.isEmpty())
                .map(key -> "'bandmate unset " + key + "'")
                .collect(Collectors.joining(" and "));
        return "; choose the plain one, with " + unset + " if you saved that earlier";
    }

    String describe(String name) {
        return (shiny ? "shiny " : "") + (female ? "female " : "") + name + (form > 0 ? " in form " + form : "");
    }
}
