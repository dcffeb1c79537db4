package bandmate.graphics;

import bandmate.scene.Placed;
import bandmate.terminal.Capabilities;
import bandmate.terminal.Protocol;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Shows one picture at a time by one protocol. */
interface Painter {
    /** Makes the painters of one screen. */
    static Supplier<Painter> factory(Capabilities terminal, RandomGenerator chance) {
        ImageIds ids =
                new ImageIds(chance, terminal.protocol() == Protocol.KITTY ? KittyPainter.IDS : PlaceholderPainter.IDS);
        return () -> switch (terminal.protocol()) {
            case KITTY -> new KittyPainter(ids, terminal.known());
            case KITTY_PLACEHOLDER -> new PlaceholderPainter(ids);
            case ITERM2 -> new Iterm2Painter(terminal.background());
            case SIXEL -> new SixelPainter(terminal.background());
            case BLOCKS -> new TextPainter(terminal.colours());
        };
    }

    /** Puts a picture in place of {@code previous}, which is what it last drew if that is still on the screen. */
    void draw(Placed next, @Nullable Placed previous, FrameWriter frame);

    /** Takes its picture off the screen. */
    default void erase(Placed shown, FrameWriter frame) {
        frame.eraseImage(shown, Optional.empty());
    }

    /** Clears what its next picture will not cover, before any other is drawn there. */
    default void vacate(Placed shown, Placed next, FrameWriter frame) {}

    /** Frees what the terminal keeps for us. After this it assumes that the terminal has nothing. */
    default void release(Consumer<String> commands) {}
}
