package bandmate.pet.figure;

import bandmate.pet.Pet;
import bandmate.pet.model.Pose;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Placed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The animation of an evolution or a hatching. The old figure trembles and then glows, the two shapes alternate ever
 * faster, and one slow flash swells over them and shrinks to show the new pet.
 */
public final class Morph {
    /** When the flash is at its widest, and the new pet takes the old one's place behind it. */
    public static final long REVEAL_MILLIS = 5_400;

    public static final long MILLIS = Pet.EVOLVING_MILLIS;

    private static final long GLOWS_FROM = 1_500;
    private static final long TREMBLE_MILLIS = 250;
    private static final long FLASH_MILLIS = MILLIS - REVEAL_MILLIS;
    private static final int FLASH_STEPS = 5;

    /** The four rays of the widest flash reach the corners of its box. */
    private static final double RAY_LENGTH = 0.5;

    private static final double DISC_RADIUS = 0.9;

    /** The time at which each shape ends, starting with the old one. To avoid flashing, each lasts at least a sixth of a second and both have the same colour. */
    private static final long[] SHAPE_ENDS = {2_300, 2_500, 3_100, 3_350, 3_750, 4_000, 4_200, 4_400, 4_600};

    /** Visible on both black and white backgrounds. */
    private static final int GLOW = 0xFF8FD3FF;

    private final Figures grown;
    private final List<Figure> trembling;
    private final List<Figure> shapes;
    private final Figure after;
    private final List<Figure.Layer> flashes;

    private Morph(List<Figure> trembling, Figures grown) {
        this.grown = grown;
        this.trembling = trembling;
        this.after = grown.of(Pose.STANDING);
        this.shapes = List.of(glowing(trembling.get(0)), glowing(after));
        this.flashes =
                IntStream.rangeClosed(1, FLASH_STEPS).mapToObj(this::flash).toList();
    }

    public static Morph evolving(Figures old, Figures grown) {
        Figure size = grown.of(Pose.STANDING);
        return new Morph(
                IntStream.of(0, 0, 1, 0, -1)
                        .mapToObj(steps -> new Figure(
                                size.width(),
                                size.height(),
                                old.of(Pose.STANDING).layers().stream()
                                        .map(layer -> layer.moved(
                                                        grown.groundX() - old.groundX() + steps * grown.step(), 0)
                                                .within(size.width(), size.height()))
                                        .toList()))
                        .toList(),
                grown);
    }

    public static Morph hatching(Figures hatchling) {
        Figure size = hatchling.of(Pose.STANDING);
        return new Morph(
                Stream.of(Egg.CRACKED, Egg.LEFT, Egg.RIGHT, Egg.LEFT, Egg.STILL, Egg.CRACKED)
                        .map(look -> {
                            Figure.Layer egg = hatchling.icon(hatchling.icons().of(look));
                            int x = hatchling.groundX() - egg.width() / 2;
                            return new Figure(
                                    size.width(),
                                    size.height(),
                                    List.of(egg.moved(x - x % hatchling.step(), hatchling.groundY() - egg.height())
                                            .within(size.width(), size.height())));
                        })
                        .toList(),
                hatchling);
    }

    /** Fills the figure with the glow colour, leaving out the translucent shadow. */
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

    /** A disc with rays, in the glow's own colour, so that only the lit area changes and never its brightness. */
    private Figure.Layer flash(int step) {
        int[] argb = new int[after.width() * after.height()];
        // A smaller disc would be hidden in the glowing shape.
        double share = 0.5 + 0.5 * step / FLASH_STEPS;
        double radiusX = share * Math.min(grown.groundX(), after.width() - grown.groundX());
        double radiusY = share * after.height() / 2;
        for (int i = 0; i < argb.length; i++) {
            int column = i % after.width();
            int row = i / after.width();
            double x = (column - column % grown.step() + grown.step() / 2.0 - grown.groundX()) / radiusX;
            double y = (row + 0.5 - after.height() / 2.0) / radiusY;
            double reach = DISC_RADIUS + RAY_LENGTH * Math.pow(Math.sin(2 * Math.atan2(y, x)), 32);
            argb[i] = Math.hypot(x, y) <= reach ? GLOW : 0;
        }
        return new Figure.Layer(new Pixels(after.width(), after.height(), argb), 0, 0);
    }

    private Figure figureAt(long elapsed) {
        if (elapsed < GLOWS_FROM) {
            return trembling.get((int) ((elapsed / TREMBLE_MILLIS + trembling.size() - 1) % trembling.size()));
        }
        Figure figure = elapsed >= REVEAL_MILLIS
                ? after
                : shapes.get((int) LongStream.of(SHAPE_ENDS)
                                .filter(end -> end <= elapsed)
                                .count()
                        % 2);
        long untilWidest = Math.abs(elapsed - REVEAL_MILLIS);
        return untilWidest >= FLASH_MILLIS
                ? figure
                : figure.with(flashes.get(FLASH_STEPS - 1 - (int) (untilWidest * FLASH_STEPS / FLASH_MILLIS)));
    }

    /** Returns the animation's frame, at the position of the new pet's picture. */
    public Placed at(long elapsed, Placed pet) {
        return elapsed >= MILLIS ? pet : pet.showing(figureAt(elapsed));
    }
}
