package bandmate.band;

import static java.util.Objects.requireNonNull;

import bandmate.picture.Scene;
import bandmate.terminal.Ansi;
import bandmate.terminal.Canvas;
import bandmate.terminal.Graphics;
import bandmate.terminal.Pen;
import bandmate.terminal.Protocol;
import bandmate.terminal.Tty;
import bandmate.terminal.WindowSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Puts scenes on the terminal, and takes them off again. The caller keeps the line editor still meanwhile. */
final class Surface {
    private final Tty tty;
    private final Strip strip;
    private final Optional<TmuxLink> tmux;
    private final boolean ownsPane;
    private final RandomGenerator chance = new SplittableRandom();
    private @Nullable Canvas canvas;

    Surface(Tty tty, Strip strip, Optional<TmuxLink> tmux) {
        this.tty = tty;
        this.strip = strip;
        this.tmux = tmux;
        this.ownsPane = tmux.filter(TmuxLink::ownsPane).isPresent();
    }

    void paint(Scene scene, Graphics graphics, WindowSize window) {
        if (canvas != null && !(canvas.graphics().equals(graphics) && canvas.canFollowWith(scene))) {
            wipe(window);
        }
        if (canvas == null) {
            canvas = new Canvas(graphics, chance);
            tty.write(ownsPane ? Ansi.HOME + Ansi.ERASE_DOWN : Ansi.ERASE_DOWN);
            strip.take(scene.rows() + 1, !ownsPane && window.rows() > scene.rows() + 1);
        }
        if (needsItsPlaceOnScreen() && strip.top().isEmpty()) {
            return;
        }
        Pen pen = new Pen(
                strip.cursorRow(),
                tmux.map(link -> link.originOf(strip.top().orElse(0))).orElse(null));
        requireNonNull(canvas).draw(scene, pen);
        if (tmux.isPresent()) {
            tmux.get().insure(canvas, pen);
        }
        tty.write(pen.finish());
        if (!ownsPane) {
            strip.checkNowAndThen();
        }
    }

    /** Images that go through tmux are placed on the real screen, and do not scroll with the pane's text. */
    private boolean needsItsPlaceOnScreen() {
        return tmux.isPresent()
                && canvas != null
                && !canvas.graphics().protocol().isText();
    }

    void mayHaveScrolled(WindowSize window) {
        if (needsItsPlaceOnScreen()) {
            wipe(window);
        } else if (strip.isTaken()) {
            strip.locate();
        }
    }

    /** Takes the band off the screen. The next scene brings it back, from wherever the cursor is by then. */
    void wipe(WindowSize window) {
        wipe(0, window);
    }

    /** The same, after the terminal has rewrapped its lines to a new width. */
    void wipeRewrapped(WindowSize window) {
        int columns = window.columns();
        wipe(canvas == null ? 0 : canvas.rowsGainedAt(columns) + strip.promptRowsGainedAt(columns), window);
    }

    /** The same, before other text is written in its place. */
    void makeWay(WindowSize window) {
        wipe(window);
        strip.abandonStranded();
    }

    private void wipe(int rowsGained, WindowSize window) {
        if (canvas != null) {
            List<String> commands = new ArrayList<>();
            canvas.release(commands::add);
            Protocol protocol = canvas.graphics().protocol();
            tty.write(tmux.map(link -> link.wipe(protocol, commands)).orElse(String.join("", commands)));
            canvas = null;
        }
        strip.giveBack(rowsGained, window);
    }
}
