package bandmate.picker;

import static java.util.Objects.requireNonNull;

import bandmate.graphics.FrameWriter;
import bandmate.graphics.SceneDiffer;
import bandmate.scene.CellSize;
import bandmate.scene.Placed;
import bandmate.scene.Scene;
import bandmate.terminal.Ansi;
import bandmate.terminal.Capabilities;
import bandmate.terminal.tmux.PaneOrigin;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Draws the picker's pet in real pixels, over cells that Lanterna leaves blank. */
public final class PixelPreview {
    private final Capabilities terminal;
    private final Optional<PaneOrigin> tmux;
    private final Consumer<String> output;
    private final RandomGenerator chance = new SplittableRandom();
    private @Nullable SceneDiffer differ;

    public PixelPreview(Capabilities terminal, Optional<PaneOrigin> tmux, Consumer<String> output) {
        this.terminal = terminal;
        this.tmux = tmux;
        this.output = output;
    }

    CellSize cell() {
        return terminal.cell();
    }

    /** The picture's place is on the whole screen, and the cursor is in the first row. */
    void show(Optional<Placed> pet) {
        differ = differ == null ? SceneDiffer.amongOtherText(terminal, chance) : differ;
        FrameWriter frame = new FrameWriter(0, tmux.orElse(null));
        differ.draw(new Scene(0, pet.stream().toList(), List.of()), frame);
        output.accept(frame.finish());
    }

    /** Takes the picture away, and frees it in the terminal. */
    void clear() {
        if (differ != null) {
            show(Optional.empty());
            requireNonNull(differ)
                    .release(command -> output.accept(tmux.isPresent() ? Ansi.throughTmux(command) : command));
            differ = null;
        }
    }
}
