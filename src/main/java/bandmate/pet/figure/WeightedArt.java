package bandmate.pet.figure;

import bandmate.pet.model.Direction;
import bandmate.pet.sprite.Cutout;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * A drawing prepared for text, with a weight for how much each pixel matters. The dark outline is removed, because a cell has only two colours, and an edge cell needs them for the body and the background. Eyes and other small marks weigh more than shading.
 */
final class WeightedArt {
    private static final float TRANSPARENT_WEIGHT = 0.8f;
    private static final float OUTLINE_WEIGHT = 0.25f;
    private static final float INNER_LINE_WEIGHT = 0.6f;
    private static final float EYE_WEIGHT = 5;

    /**
     * An eye larger than this gets less weight: it is visible anyway, and the full weight would enlarge it.
     */
    private static final float EYE_PIXELS = 3;

    private static final float GLINT_WEIGHT = 2;
    private static final float MARK_GAIN = 5;
    private static final double MIN_SYMMETRY = 0.6;
    private static final double FACE_FRACTION = 0.72;

    /**
     * The size limits for marks assume art of this height, and are scaled for taller art.
     */
    private static final double TYPICAL_HEIGHT = 24;

    private static final int[][] NEIGHBOURS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final Cutout source;
    private final int width;
    private final int height;
    private final int standingHeight;
    private final Pixels withoutOutline;
    private final int[] colours;
    private final float[] weights;

    /**
     * {@code standingHeight} is the pet's standing height, so that a mark has the same weight in every frame.
     */
    WeightedArt(Cutout source, int standingHeight, Direction facing) {
        this.standingHeight = standingHeight;
        this.source = source;
        this.width = source.pixels().width();
        this.height = source.pixels().height();
        this.withoutOutline = removeOutline(source.pixels());
        this.colours = new int[width * height];
        this.weights = new float[width * height];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = withoutOutline.at(i % width, i / width);
        }
        for (int i = 0; i < colours.length; i++) {
            if (colours[i] == 0) {
                weights[i] = source.pixels().at(i % width, i / width) == 0 ? TRANSPARENT_WEIGHT : OUTLINE_WEIGHT;
            } else if (weights[i] == 0) {
                weigh(patchAround(i));
            }
        }
        if (facing == Direction.DOWN) {
            makeSymmetric(Symmetry.axisOf(source));
        }
    }

    /**
     * Makes a nearly symmetric face exactly symmetric, in colours and weights. In text, one pixel of shading that differs between the sides would change a whole cell.
     */
    private void makeSymmetric(double axis) {
        int across = (int) (2 * axis) - 1 - 2 * source.left();
        for (int i = 0; i < colours.length; i++) {
            int x = i % width;
            int mirror = i - x + across - x;
            if (across - x > x
                    && across - x < width
                    && colours[i] != 0
                    && colours[mirror] != 0
                    && isMirroredAround(x, i / width, across)) {
                colours[mirror] = colours[i];
                weights[i] = Math.max(weights[i], weights[mirror]);
                weights[mirror] = weights[i];
            }
        }
    }

    private boolean isMirroredAround(int x, int y, int across) {
        int alike = 0;
        for (int i = 0; i < 25; i++) {
            int column = x + i % 5 - 2;
            int row = y + i / 5 - 2;
            alike += withoutOutline.at(column, row) == withoutOutline.at(across - column, row) ? 1 : 0;
        }
        return alike >= 25 * MIN_SYMMETRY;
    }

    /** The body alone, without its outline. */
    static Cutout bodyOf(Cutout art) {
        return Cutout.trim(removeOutline(art.pixels()), -art.left(), -art.top());
    }

    /**
     * Removes the outline. Only dark edge pixels next to a lighter colour are removed, or a mostly dark pet would shrink.
     */
    private static Pixels removeOutline(Pixels art) {
        int[] kept = new int[art.width() * art.height()];
        for (int i = 0; i < kept.length; i++) {
            int x = i % art.width();
            int y = i / art.width();
            int colour = art.at(x, y);
            boolean outline = isDarkEdge(art, x, y) && isNearAColour(art, x, y) && !isBesideADarkTip(art, x, y);
            kept[i] = outline || colour == 0 ? 0 : colour | Colours.BLACK;
        }
        return new Pixels(art.width(), art.height(), kept);
    }

    private static boolean isDarkEdge(Pixels art, int x, int y) {
        return isDark(art.at(x, y)) && art.isOnEdge(x, y);
    }

    /** A dark tip, as of an ear, keeps the pixels that join it to the body. */
    private static boolean isBesideADarkTip(Pixels art, int x, int y) {
        for (int i = 0; i < 9; i++) {
            int column = x + i % 3 - 1;
            int row = y + i / 3 - 1;
            if (isDarkEdge(art, column, row) && !isNearAColour(art, column, row)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNearAColour(Pixels art, int x, int y) {
        for (int i = 0; i < 9; i++) {
            int near = art.at(x + i % 3 - 1, y + i / 3 - 1);
            if (near != 0 && !isDark(near)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDark(int colour) {
        return colour != 0
                && Math.max(Pixels.red(colour), Math.max(Pixels.green(colour), Pixels.blue(colour))) < 105
                && Colours.brightness(colour) < 0.26;
    }

    private static boolean isWhite(int colour) {
        return Colours.brightness(colour) > 0.95;
    }

    /**
     * Flood-fills from this pixel, through pixels of the same colour. All dark colours count as one.
     */
    private List<Integer> patchAround(int first) {
        int colour = colours[first];
        List<Integer> patch = new ArrayList<>(List.of(first));
        weights[first] = 1;
        for (int next = 0; next < patch.size(); next++) {
            for (int[] step : NEIGHBOURS) {
                int x = patch.get(next) % width + step[0];
                int y = patch.get(next) / width + step[1];
                if ((isDark(colour) ? isDark(withoutOutline.at(x, y)) : withoutOutline.at(x, y) == colour)
                        && weights[y * width + x] == 0) {
                    weights[y * width + x] = 1;
                    patch.add(y * width + x);
                }
            }
        }
        return patch;
    }

    private void weigh(List<Integer> patch) {
        int colour = colours[patch.get(0)];
        double area = Math.max(1, standingHeight * standingHeight / (TYPICAL_HEIGHT * TYPICAL_HEIGHT));
        float weight = isDark(colour) && patch.size() < 40 * area ? INNER_LINE_WEIGHT : 1;
        if (patch.size() <= 18 * area && isSmallAndOnTheFace(patch)) {
            weight = isDark(colour) ? weightOfDarkMark(patch, area) : weightOfMark(patch, colour);
        }
        for (int pixel : patch) {
            weights[pixel] = weight;
        }
    }

    private boolean isSmallAndOnTheFace(List<Integer> patch) {
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        for (int pixel : patch) {
            left = Math.min(left, pixel % width);
            right = Math.max(right, pixel % width);
            top = Math.min(top, pixel / width);
            bottom = Math.max(bottom, pixel / width);
        }
        return Math.max(right - left, bottom - top) < standingHeight / 4.0
                && (top + bottom) / 2.0 < standingHeight * FACE_FRACTION;
    }

    /**
     * A dark mark next to white is an eye. An isolated one may be too, but one among other dark pixels is part of a line.
     */
    private float weightOfDarkMark(List<Integer> patch, double area) {
        List<Integer> around = surroundings(patch);
        boolean alone = !borders(patch, near -> near == 0) && around.stream().noneMatch(WeightedArt::isDark);
        boolean upright = patch.size() == 2 && patch.get(1) == patch.get(0) + width;
        boolean eye = borders(patch, WeightedArt::isWhite)
                || (patch.size() > 1
                        && (alone
                                || (upright
                                        && around.stream()
                                                        .filter(WeightedArt::isDark)
                                                        .count()
                                                <= 1)));
        return eye
                ? (float) Math.max(1, EYE_WEIGHT * Math.min(1, EYE_PIXELS * area / patch.size()))
                : INNER_LINE_WEIGHT;
    }

    /**
     * A white glint in an eye is recoloured as the eye, or it would displace the skin colour from its cell.
     */
    private float weightOfMark(List<Integer> patch, int colour) {
        int pixel = patch.get(0);
        if (patch.size() == 1 && isWhite(colour)) {
            int[] dark = Stream.of(NEIGHBOURS)
                    .mapToInt(step -> source.pixels().at(pixel % width + step[0], pixel / width + step[1]))
                    .filter(WeightedArt::isDark)
                    .toArray();
            if (dark.length >= 2) {
                colours[pixel] = dark[0] | Colours.BLACK;
                return GLINT_WEIGHT;
            }
        }
        if (borders(patch, near -> near == 0)) {
            return 1;
        }
        double contrast = 0;
        List<Integer> around = surroundings(patch);
        for (int near : around) {
            contrast += Colours.distance(near, colour) / around.size();
        }
        return 1 + MARK_GAIN * (float) Math.max(0, contrast - 0.15);
    }

    private boolean borders(List<Integer> patch, IntPredicate wanted) {
        for (int pixel : patch) {
            for (int[] step : NEIGHBOURS) {
                if (wanted.test(withoutOutline.at(pixel % width + step[0], pixel / width + step[1]))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * The colours next to a patch, including diagonally.
     */
    private List<Integer> surroundings(List<Integer> patch) {
        List<Integer> around = new ArrayList<>();
        for (int pixel : patch) {
            for (int i = 0; i < 9; i++) {
                int x = pixel % width + i % 3 - 1;
                int y = pixel / width + i / 3 - 1;
                if (withoutOutline.at(x, y) != 0 && !patch.contains(y * width + x)) {
                    around.add(withoutOutline.at(x, y));
                }
            }
        }
        return around;
    }

    /**
     * Coordinates are measured from the ground point.
     */
    int colourAt(int x, int y) {
        int index = indexOf(x, y);
        return index < 0 ? 0 : colours[index];
    }

    float weightAt(int x, int y) {
        int index = indexOf(x, y);
        return index < 0 ? TRANSPARENT_WEIGHT : weights[index];
    }

    private int indexOf(int x, int y) {
        int column = x - source.left();
        int row = y - source.top();
        return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
    }

    /**
     * The original drawing, with its outline.
     */
    Cutout source() {
        return source;
    }
}
