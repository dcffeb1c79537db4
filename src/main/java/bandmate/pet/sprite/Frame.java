package bandmate.pet.sprite;

/** One drawing of the pet, and the shadow under it. */
public record Frame(Cutout body, Cutout shadow, BodyPoints points) {
    Frame(Cutout body) {
        this(body, Cutout.NONE, BodyPoints.estimated(body));
    }

    Frame mirrored() {
        return new Frame(
                body.mirrored(), shadow.mirrored(), new BodyPoints(-points.headX(), points.headY(), points.handY()));
    }
}
