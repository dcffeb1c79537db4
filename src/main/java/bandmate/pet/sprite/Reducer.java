package bandmate.pet.sprite;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Palette;
import bandmate.terminal.image.Pixels;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Shrinks art that is too big for the band. Plain averaging would blur a sprite's eyes and outline, so pixel art keeps its own colours, and colours that contrast with their surroundings get more weight.
 */
public final class Reducer {
    private static final int MAX_PIXEL_ART_COLOURS = 48;

    private static final double MIN_COVERAGE = 0.45;
    private static final double OUTLINE_WEIGHT = 0.25;
    private static final double DETAIL_WEIGHT = 2.5;
    private static final double LINE_ART_CONTRAST = 0.7;

    /** In line art, a pixel of the outline's colour counts this many times, so that an eye stays an eye. */
    private static final double INK_WEIGHT = 3;

    private final Cutout source;
    private final double ratio;
    private final double axis;
    private final boolean pixelArt;
    private final OptionalInt ink;

    private Reducer(Cutout source, double ratio, double axis) {
        this.axis = axis;
        this.source = source;
        this.ratio = ratio;
        this.pixelArt = Palette.of(source.pixels(), MAX_PIXEL_ART_COLOURS).isPresent();
        this.ink = inkOf(source.pixels());
    }

    /** The colour of the outline, if it is in stark contrast to the figure, as in line art. Such lines are thinner than a reduced pixel. */
    private static OptionalInt inkOf(Pixels art) {
        Blend edge = new Blend();
        Blend inside = new Blend();
        for (int y = 0; y < art.height(); y++) {
            for (int x = 0; x < art.width(); x++) {
                (art.isOnEdge(x, y) ? edge : inside).add(art.at(x, y), Pixels.alpha(art.at(x, y)) / 255.0);
            }
        }
        boolean isLineArt = inside.weight() > 0
                && edge.weight() > 0
                && Colours.distance(edge.colour(), inside.colour()) > LINE_ART_CONTRAST;
        return isLineArt ? OptionalInt.of(edge.colour()) : OptionalInt.empty();
    }

    /**
     * Shrinks the sprite, if needed, so that its standing height is at most {@code maxHeight}.
     */
    public static Sprite within(Sprite sprite, int maxHeight) {
        double ratio = (double) maxHeight
                / Math.max(1, sprite.standing().body().pixels().height());
        return ratio >= 1 ? sprite : sprite.redrawn(art -> reduce(art, ratio, 0));
    }

    /**
     * The sampling grid starts where {@code axis} meets the ground, so the feet stay in place and both eyes come out alike.
     */
    public static Cutout reduce(Cutout source, double ratio, double axis) {
        return ratio >= 1 || source.isEmpty() ? source : new Reducer(source, ratio, axis).reduce();
    }

    private Cutout reduce() {
        int left = (int) Math.floor((source.left() - axis) * ratio);
        int top = (int) Math.floor(source.top() * ratio);
        int width = (int) Math.ceil((source.right() - axis) * ratio) - left;
        int height = (int) Math.ceil(source.bottom() * ratio) - top;
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] =
                    sample((left + i % width) / ratio + axis - source.left(), (top + i / width) / ratio - source.top());
        }
        Pixels small = new Pixels(width, height, argb);
        return Cutout.trim(
                ink.isEmpty()
                        ? small
                        : Pixels.generate(
                                width,
                                height,
                                (x, y) ->
                                        small.at(x, y) != 0 && small.isOnEdge(x, y) ? ink.getAsInt() : small.at(x, y)),
                -left,
                -top);
    }

    private int sample(double left, double top) {
        double side = 1 / ratio;
        Blend plain = new Blend();
        Blend around = new Blend();
        visit(left, top, side, (x, y, colour, coverage) -> plain.add(colour, coverage));
        if (plain.weight() < MIN_COVERAGE * side * side) {
            return 0;
        }
        if (ink.isPresent()) {
            Blend inked = new Blend();
            visit(
                    left,
                    top,
                    side,
                    (x, y, colour, coverage) -> inked.add(
                            colour,
                            coverage
                                    * (Colours.distance(colour, ink.getAsInt()) < LINE_ART_CONTRAST / 2
                                            ? INK_WEIGHT
                                            : 1)));
            return inked.colour();
        } else if (!pixelArt) {
            return plain.colour();
        } else if (isOneColour(left, top, side)) {
            return source.pixels().at((int) Math.floor(left), (int) Math.floor(top));
        }
        visit(
                left - side,
                top - side,
                3 * side,
                (x, y, colour, coverage) -> around.add(colour, coverage * edgeWeight(x, y)));
        Map<Integer, Double> votes = new TreeMap<>();
        int surroundings = around.colour();
        Blend wanted = new Blend();
        visit(left, top, side, (x, y, colour, coverage) -> {
            double vote = coverage * edgeWeight(x, y) * (0.5 + DETAIL_WEIGHT * Colours.distance(colour, surroundings));
            votes.merge(colour, vote, Double::sum);
            wanted.add(colour, vote);
        });
        int mean = wanted.colour();
        return Collections.max(
                        votes.entrySet(),
                        Comparator.comparing(vote -> vote.getValue() / (0.15 + Colours.distance(vote.getKey(), mean))))
                .getKey();
    }

    /** Most of a large drawing is flat colour, which needs no vote. */
    private boolean isOneColour(double left, double top, double side) {
        int first = source.pixels().at((int) Math.floor(left), (int) Math.floor(top));
        for (int y = (int) Math.floor(top); y < top + side; y++) {
            for (int x = (int) Math.floor(left); x < left + side; x++) {
                if (source.pixels().at(x, y) != first) {
                    return false;
                }
            }
        }
        return true;
    }

    private double edgeWeight(int x, int y) {
        return source.pixels().isOnEdge(x, y) ? OUTLINE_WEIGHT : 1;
    }

    private void visit(double left, double top, double side, Visitor visitor) {
        for (int y = (int) Math.floor(top); y < top + side; y++) {
            for (int x = (int) Math.floor(left); x < left + side; x++) {
                int colour = source.pixels().at(x, y);
                double coverage = overlap(x, left, side) * overlap(y, top, side);
                if (colour != 0 && coverage > 1e-9) {
                    visitor.visit(x, y, colour, pixelArt ? coverage : coverage * Pixels.alpha(colour) / 255);
                }
            }
        }
    }

    private static double overlap(int pixel, double from, double side) {
        return Math.min(pixel + 1, from + side) - Math.max(pixel, from);
    }

    private interface Visitor {
        void visit(int x, int y, int colour, double coverage);
    }

    /** A weighted mean of colours. */
    private static final class Blend {
        private double red;
        private double green;
        private double blue;
        private double weight;

        void add(int colour, double share) {
            red += Pixels.red(colour) * share;
            green += Pixels.green(colour) * share;
            blue += Pixels.blue(colour) * share;
            weight += share;
        }

        double weight() {
            return weight;
        }

        int colour() {
            return Colours.opaque(red / weight, green / weight, blue / weight);
        }
    }
}
