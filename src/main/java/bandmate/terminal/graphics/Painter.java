package bandmate.terminal.graphics;

import bandmate.terminal.scene.Placed;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Protocol;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Shows one picture at a time by one protocol. */
interface Painter {
    /**
     * Returns a factory for the painters of one screen, which share their image ids.
     */
    static Supplier<Painter> factory(Capabilities terminal, RandomGenerator random) {
        ImageIds ids =
                new ImageIds(random, terminal.protocol() == Protocol.KITTY ? KittyPainter.IDS : PlaceholderPainter.IDS);
        return () -> switch (terminal.protocol()) {
            case KITTY -> new KittyPainter(ids, terminal.known());
            case KITTY_PLACEHOLDER -> new PlaceholderPainter(ids);
            case ITERM2 -> new Iterm2Painter(terminal.background());
            case SIXEL -> new SixelPainter(terminal.background());
            case BLOCKS -> new TextPainter(terminal.colours());
        };
    }

    /**
     * Draws a picture in place of {@code previous}: the last one drawn, or null if that is no longer on the screen.
     */
    void draw(Placed next, @Nullable Placed previous, FrameWriter frame);

    /**
     * Removes the picture from the screen.
     */
    default void erase(Placed shown, FrameWriter frame) {
        frame.eraseImage(shown, Optional.empty());
    }

    /**
     * Erases the part of {@code shown} that {@code next} will not cover. It is called before any painter draws.
     */
    default void eraseUncovered(Placed shown, Placed next, FrameWriter frame) {}

    /** Whether the terminal stores so many images for this painter that it must be released. */
    default boolean isFull() {
        return false;
    }

    /**
     * Frees the images that the terminal stores for this painter. Later draws upload them again.
     */
    default void release(Consumer<String> commands) {}
}
