package bandmate.catalog;

/** Which of a species' drawings is meant. */
public record Variant(int form, boolean shiny, boolean female) {
    public static final Variant USUAL = new Variant(0, false, false);

    /** What SpriteCollab adds to a species' path, with the trailing zero parts dropped. */
    String collabSuffix() {
        String formPart = "/" + Species.fourDigits(form);
        if (female) {
            return formPart + (shiny ? "/0001" : "/0000") + "/0002";
        }
        return shiny ? formPart + "/0001" : form > 0 ? formPart : "";
    }

    /** What the cache adds to a species' folder. Variants are not nested, so that each can land in one rename. */
    String folderSuffix() {
        return (form > 0 ? "-form" + form : "") + (shiny ? "-shiny" : "") + (female ? "-female" : "");
    }

    /** How to ask for the usual drawing instead. */
    String advice() {
        return "; try" + (shiny ? " --no-shiny" : "") + (female ? " --no-female" : "") + (form > 0 ? " --form 0" : "");
    }

    String describe(String name) {
        return (shiny ? "shiny " : "") + (female ? "female " : "") + name + (form > 0 ? " in form " + form : "");
    }
}
