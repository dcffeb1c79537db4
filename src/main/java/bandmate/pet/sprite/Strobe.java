package bandmate.pet.sprite;

import bandmate.terminal.image.Colours;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Some clips flash the whole body white every few frames, which is unsafe for people who are sensitive to light. */
final class Strobe {
    /** A frame is a flash if its mean brightness is this much above that of the frame before. */
    private static final double FLASH = 0.15;

    private Strobe() {}

    /** If the frames flash more than once, the one with the most colours is held until the last flash is over. */
    static List<Frame> steadied(List<Frame> frames) {
        double[] brightness = frames.stream()
                .mapToDouble(frame -> Colours.meanBrightness(frame.body().pixels()))
                .toArray();
        int[] flashes = IntStream.range(1, frames.size())
                .filter(i -> brightness[i] - brightness[i - 1] > FLASH)
                .toArray();
        if (flashes.length < 2) {
            return frames;
        }
        int last = flashes[flashes.length - 1];
        Frame held = Collections.max(
                frames.subList(1, last + 1),
                Comparator.<Frame>comparingLong(
                                frame -> coloursOf(frame).distinct().count())
                        .thenComparingLong(frame -> coloursOf(frame).count()));
        return IntStream.range(0, frames.size())
                .mapToObj(i -> i >= 1 && i <= last ? held : frames.get(i))
                .toList();
    }

    private static IntStream coloursOf(Frame frame) {
        return frame.body().pixels().drawn();
    }
}
