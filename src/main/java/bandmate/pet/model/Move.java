package bandmate.pet.model;

/** Something that a pet can do for show. {@code type} is one of the 18, in lower case. */
public record Move(String name, String type, Form form) {
    /** How its effect looks. */
    public enum Form {
        /** It flies from the mouth. */
        SHOT,
        /** It bursts where the body strikes. */
        BLOW,
        /** It rises around the body. */
        AURA,
        NOTHING
    }

    public boolean isAttack() {
        return form == Form.SHOT || form == Form.BLOW;
    }

    /** Such as "Charizard used Ember!". */
    public String usedBy(String pet) {
        return pet + " used " + name + "!" + (form == Form.NOTHING ? " Nothing happened." : "");
    }
}
