package bandmate.scene.figure;

import bandmate.behaviour.Pet;
import bandmate.behaviour.Pose;
import bandmate.scene.Placed;
import bandmate.sprite.Pixels;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The evolution animation: the pet glows, its old and new shapes alternate ever faster, and the new one stays.
 */
public final class Morph {
    /**
     * The time at which each shape ends, starting with the old one. To avoid flashing, each lasts at least a sixth of a second and both have the same colour.
     */
    private static final long[] SHAPE_ENDS = {
        1_500, 1_700, 2_250, 2_500, 2_850, 3_100, 3_300, 3_500, 3_670, Pet.EVOLVING_MILLIS
    };

    public static final long MILLIS = Pet.EVOLVING_MILLIS;

    private static final long GLOWS_FROM = 700;

    /**
     * Visible on both black and white backgrounds.
     */
    private static final int GLOW = 0xFF8FD3FF;

    private final Figure before;
    private final List<Figure> shapes;

    public Morph(Figures old, Figures grown) {
        Figure after = grown.of(Pose.STANDING);
        this.before = new Figure(
                after.width(),
                after.height(),
                old.of(Pose.STANDING).layers().stream()
                        .map(layer ->
                                layer.moved(grown.groundX() - old.groundX(), 0).within(after.width(), after.height()))
                        .toList());
        this.shapes = List.of(glowing(before), glowing(after));
    }

    /**
     * Fills the figure with the glow colour, leaving out the translucent shadow.
     */
    private static Figure glowing(Figure figure) {
        return new Figure(
                figure.width(),
                figure.height(),
                figure.layers().stream()
                        .map(layer -> new Figure.Layer(
                                layer.art().recoloured(colour -> Pixels.alpha(colour) < 128 ? 0 : GLOW),
                                layer.x(),
                                layer.y(),
                                layer.width(),
                                layer.height()))
                        .toList());
    }

    /**
     * Returns the animation's frame, at the position of the evolved pet's picture.
     */
    public Placed at(long elapsed, Placed grown) {
        int shape =
                (int) LongStream.of(SHAPE_ENDS).filter(end -> end <= elapsed).count();
        Figure figure = elapsed < GLOWS_FROM ? before : shapes.get(shape % 2);
        return elapsed >= MILLIS
                ? grown
                : new Placed(
                        grown.id(),
                        grown.picture().showing(figure, grown.picture().offset()),
                        grown.row(),
                        grown.column());
    }
}
