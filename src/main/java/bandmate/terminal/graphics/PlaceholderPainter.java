package bandmate.terminal.graphics;

import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.PictureCache;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.tty.Ansi;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Kitty's Unicode placeholders. The image appears wherever special characters are, so tmux moves and hides it like text.
 */
final class PlaceholderPainter implements Painter {
    private static final int MAX_UPLOADS = 900;
    private static final String PLACEHOLDER = Character.toString(0x10EEEE);
    /**
     * The first sixteen colours are skipped, because tmux rewrites them as different escape sequences.
     */
    private static final int FIRST_COLOUR = 16;

    private static final int COLOURS = 256 - FIRST_COLOUR;

    /**
     * The diacritics with which the protocol encodes 0, 1, 2 and so on, as ranges of code points.
     */
    private static final int[] DIACRITICS = Stream.of(
                    ("305 30D-30E 310 312 33D-33F 346 34A-34C 350-352 357 35B 363-36F 483-487 592-595 597-599 59C-5A1 "
                                    + "5A8-5A9 5AB-5AC 5AF 5C4 610-617 657-65B 65D-65E 6D6-6DC 6DF-6E2 6E4 6E7-6E8 "
                                    + "6EB-6EC 730 732-733 735-736 73A 73D 73F-741 743 745 747 749-74A 7EB-7F1 7F3")
                            .split(" "))
            .flatMapToInt(range -> IntStream.rangeClosed(
                    Integer.parseInt(range.substring(0, 3), 16),
                    Integer.parseInt(range.substring(range.length() - 3), 16)))
            .toArray();

    static final int IDS = COLOURS * (DIACRITICS.length - 1);

    private final PictureCache<Picture, Integer> uploaded = new PictureCache<>(MAX_UPLOADS, slot -> 1);
    private final ImageIds slots;

    PlaceholderPainter(ImageIds slots) {
        this.slots = slots;
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        Picture picture = next.picture();
        int slot = uploaded.get(picture, fresh -> upload(fresh, frame), evicted -> free(evicted, frame::command));
        frame.synchronizeOutput();
        // A cell with no marks continues the one to its left.
        String rest = PLACEHOLDER.repeat(picture.columns() - 1);
        for (int row = 0; row < picture.rows(); row++) {
            frame.text(
                    next.row() + row,
                    next.column(),
                    Ansi.indexedForeground(colour(slot))
                            + PLACEHOLDER
                            + diacritic(row)
                            + diacritic(0)
                            + diacritic(highByte(slot))
                            + rest
                            + Ansi.PLAIN);
        }
    }

    static char diacritic(int number) {
        return (char) DIACRITICS[number];
    }

    private int upload(Picture picture, FrameWriter frame) {
        int slot = slots.allocate();
        KittyCommands.upload(
                "a=T,U=1,c=" + picture.columns() + ",r=" + picture.rows(), image(slot), picture.render(), frame);
        return slot;
    }

    /**
     * An id is encoded as an indexed colour plus a diacritic for its top byte, because tmux may round a 24-bit colour.
     */
    private static long image(int slot) {
        return (long) highByte(slot) << 24 | colour(slot);
    }

    private static int colour(int slot) {
        return FIRST_COLOUR + slot % COLOURS;
    }

    private static int highByte(int slot) {
        return 1 + slot / COLOURS;
    }

    @Override
    public void release(Consumer<String> commands) {
        uploaded.clear(slot -> free(slot, commands));
    }

    private void free(int slot, Consumer<String> commands) {
        commands.accept(KittyCommands.free(image(slot)));
        slots.release(slot);
    }

    @Override
    public void erase(Placed last, FrameWriter frame) {
        frame.eraseText(last, Optional.empty());
    }

    @Override
    public void eraseUncovered(Placed last, Placed next, FrameWriter frame) {
        frame.eraseText(last, Optional.of(next));
    }
}
