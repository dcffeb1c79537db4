package bandmate.sprite;

/** One drawing of the pet, and the shadow under it. */
public record Frame(Cutout body, Cutout shadow, BodyPoints points) {
    /** A translucent grey, which darkens a light background and lightens a dark one. */
    public static final int SHADOW_COLOUR = 0x55787880;

    Frame(Cutout body) {
        this(body, Cutout.NONE, BodyPoints.estimated(body));
    }
}
