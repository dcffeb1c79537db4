package bandmate.terminal;

import bandmate.picture.Placed;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows one picture at a time by one protocol. */
interface Painter {
    /** Puts a picture in place of {@code previous}, which is what it last drew if that is still on the screen. */
    void draw(Placed next, @Nullable Placed previous, Pen pen);

    /** Frees what the terminal keeps for us. After this it assumes that the terminal has nothing. */
    default void release(Consumer<String> commands) {}
}
