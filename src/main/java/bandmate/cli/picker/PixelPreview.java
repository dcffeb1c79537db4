package bandmate.cli.picker;

import static java.util.Objects.requireNonNull;

import bandmate.terminal.graphics.FrameWriter;
import bandmate.terminal.graphics.SceneDiffer;
import bandmate.terminal.multiplexer.tmux.TmuxView;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Draws the picker's pet in real pixels, over cells that Lanterna leaves blank. */
public final class PixelPreview {
    private static final long TMUX_POLL_NANOS = Duration.ofMillis(300).toNanos();

    private final Capabilities terminal;
    private final Supplier<Optional<TmuxView>> queryTmux;
    private final Consumer<String> output;
    private final RandomGenerator random = new SplittableRandom();
    private Optional<TmuxView> tmux = Optional.empty();
    private long polledAt = System.nanoTime() - TMUX_POLL_NANOS;
    private @Nullable SceneDiffer differ;

    public PixelPreview(Capabilities terminal, Supplier<Optional<TmuxView>> queryTmux, Consumer<String> output) {
        this.terminal = terminal;
        this.queryTmux = queryTmux;
        this.output = output;
    }

    CellSize cell() {
        return terminal.cell();
    }

    /** The picture's position is relative to the whole screen. The cursor must be in the first row. */
    void show(Optional<Placed> pet) {
        followPane();
        if (tmux.map(TmuxView::isVisible).orElse(true)) {
            draw(pet);
        }
    }

    /**
     * Clears the image when the tmux pane changes. An image passed through tmux does not move with its pane, and is lost while the pane is hidden.
     */
    private void followPane() {
        if (System.nanoTime() - polledAt >= TMUX_POLL_NANOS) {
            polledAt = System.nanoTime();
            Optional<TmuxView> now = queryTmux.get();
            if (!now.equals(tmux)) {
                clear();
                tmux = now;
            }
        }
    }

    private void draw(Optional<Placed> pet) {
        differ = differ == null ? SceneDiffer.amongOtherText(terminal, random) : differ;
        FrameWriter frame = new FrameWriter(0, tmux.map(TmuxView::origin).orElse(null));
        differ.draw(new Scene(0, pet.stream().toList(), List.of()), frame);
        output.accept(frame.finish());
    }

    /** Removes the picture, and frees it in the terminal. */
    void clear() {
        if (differ != null) {
            draw(Optional.empty());
            requireNonNull(differ)
                    .release(command -> output.accept(tmux.isPresent() ? Ansi.throughTmux(command) : command));
            differ = null;
        }
    }
}
