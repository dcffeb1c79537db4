package bandmate.pet.model;

/** A move that the user has asked for. With {@code orAny}, a pet that does not know it uses one of its own. */
public record MoveRequest(String name, boolean orAny) {
    private static final String OR_ANY = " or any";

    /** As an event carries it from a shell to the bands. */
    public String encoded() {
        return name + (orAny ? OR_ANY : "");
    }

    public static MoveRequest decode(String text) {
        return new MoveRequest(text.replace(OR_ANY, ""), text.endsWith(OR_ANY));
    }
}
