package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the figure in a picture that was not made to be a sprite, such as a mascot or a logo. */
final class StillPicture {
    /** A larger picture is sampled down to this side first, which is still far more than a band shows. */
    private static final int MAX_SIDE = 512;

    /** How far from the corner's colour a plain background may stray, as it does in a JPEG. */
    private static final double BACKGROUND_TOLERANCE = 0.1;

    private static final int LEAST_FRAMES = 8;
    private static final int LEAST_EQUAL_FRAMES = 3;

    /** The picture is a sheet of frames, and not one figure. */
    static final class IsSheet extends Problem {
        private IsSheet(String name, int frames) {
            super(name + " looks like a sheet of about " + frames
                    + " frames, in a layout that bandmate does not know. Give one frame, an animated GIF, "
                    + "a folder of loops such as idle.gif and walk.gif, or a Shimeji, SpriteCollab or Codex pet");
        }
    }

    /** Some joined pixels, and the colour of the first. */
    private record Part(int area, int colour) {}

    private StillPicture() {}

    static Pixels figureIn(Pixels picture, String name) {
        int step = (Math.max(picture.width(), picture.height()) + MAX_SIDE - 1) / MAX_SIDE;
        int width = Math.max(1, picture.width() / step);
        int height = Math.max(1, picture.height() / step);
        Pixels figure = withoutBackground(Pixels.generate(width, height, (x, y) -> picture.at(x * step, y * step)));
        int frames = framesIn(figure);
        if (frames > 1) {
            throw new IsSheet(name, frames);
        }
        return figure;
    }

    /** Clears the colour that fills most of the border, from the border inwards. The same colour inside an outline stays. */
    private static Pixels withoutBackground(Pixels picture) {
        int width = picture.width();
        int corner = picture.at(0, 0);
        IntPredicate isPlain = i -> Pixels.alpha(picture.at(i % width, i / width)) == 0xFF
                && Colours.distance(picture.at(i % width, i / width), corner) < BACKGROUND_TOLERANCE;
        int[] border = IntStream.range(0, width * picture.height())
                .filter(i ->
                        i % width == 0 || i % width == width - 1 || i / width == 0 || i / width == picture.height() - 1)
                .toArray();
        BitSet background = new BitSet();
        if (IntStream.of(border).filter(isPlain).count() > 0.7 * border.length) {
            IntStream.of(border).forEach(start -> fill(picture, start, isPlain, background));
        }
        return background.cardinality() == width * picture.height()
                ? picture
                : Pixels.generate(
                        width, picture.height(), (x, y) -> background.get(y * width + x) ? 0 : picture.at(x, y));
    }

    /** A sheet has many separate figures of which none is the main one, or a few that are nearly the same size and colour. */
    private static int framesIn(Pixels picture) {
        int width = picture.width();
        BitSet seen = new BitSet();
        List<Part> parts = new ArrayList<>();
        for (int start = 0; start < width * picture.height(); start++) {
            int area = fill(picture, start, i -> Pixels.alpha(picture.at(i % width, i / width)) >= 0x80, seen);
            if (area > 0) {
                parts.add(new Part(area, picture.at(start % width, start / width)));
            }
        }
        int largest = parts.stream().mapToInt(part -> part.area()).max().orElse(0);
        int total = parts.stream().mapToInt(part -> part.area()).sum();
        List<Part> figures =
                parts.stream().filter(part -> part.area() > largest / 6).toList();
        boolean areAlike = figures.stream()
                .allMatch(part -> part.area() > 0.8 * largest
                        && Colours.distance(part.colour(), figures.get(0).colour()) < BACKGROUND_TOLERANCE);
        return (figures.size() >= LEAST_FRAMES && largest < total / 3)
                        || (figures.size() >= LEAST_EQUAL_FRAMES && areAlike)
                ? figures.size()
                : 1;
    }

    /** Marks the unmarked pixels that are joined to this one and pass the test, and returns how many there are. */
    private static int fill(Pixels picture, int start, IntPredicate passes, BitSet marked) {
        int width = picture.width();
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        int count = 0;
        while (!open.isEmpty()) {
            int i = open.remove();
            if (i >= 0 && i < width * picture.height() && !marked.get(i) && passes.test(i)) {
                marked.set(i);
                count++;
                open.addAll(List.of(
                        i - width, i + width, i % width == 0 ? -1 : i - 1, i % width == width - 1 ? -1 : i + 1));
            }
        }
        return count;
    }
}
