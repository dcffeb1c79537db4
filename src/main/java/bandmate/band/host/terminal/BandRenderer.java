package bandmate.band.host.terminal;

import static java.util.Objects.requireNonNull;

import bandmate.terminal.graphics.FrameWriter;
import bandmate.terminal.graphics.SceneDiffer;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.Tty;
import bandmate.terminal.tty.WindowSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Puts scenes on the terminal, and takes them off again. The caller holds the line editor's lock. */
final class BandRenderer {
    enum Area {
        ABOVE_PROMPT,
        WHOLE_SCREEN
    }

    private final Tty tty;
    private final ReservedRows rows;
    private final Optional<TmuxLink> tmux;
    private final boolean ownsScreen;
    private final RandomGenerator random = new SplittableRandom();
    private @Nullable SceneDiffer differ;

    BandRenderer(Tty tty, ReservedRows rows, Optional<TmuxLink> tmux, Area area) {
        this.tty = tty;
        this.rows = rows;
        this.tmux = tmux;
        this.ownsScreen = area == Area.WHOLE_SCREEN;
    }

    void paint(Scene scene, Capabilities terminal, WindowSize window) {
        if (differ != null && !(differ.terminal().equals(terminal) && rows.height() == scene.rows())) {
            wipe(window);
        }
        if (differ == null) {
            tmux.ifPresent(link -> link.allowPassthroughFor(terminal.protocol()));
            differ = new SceneDiffer(terminal, random);
            tty.write((ownsScreen ? Ansi.HOME : "") + rows.erasingDown(window));
            rows.take(scene.rows(), !ownsScreen && window.rows() > scene.rows());
        }
        Scene drawn = needsScreenPosition() ? tmux.get().clearOfOverlays(scene) : scene;
        boolean positionIsStale = tmux.isPresent()
                && terminal.protocol() != Protocol.BLOCKS
                && !tmux.get().isSettled();
        if (positionIsStale || (needsScreenPosition() && rows.top().isEmpty())) {
            return;
        }
        FrameWriter frame = new FrameWriter(
                rows.cursorRow(),
                tmux.map(link -> link.originOf(rows.top().orElse(0))).orElse(null));
        requireNonNull(differ).draw(drawn, frame);
        if (tmux.isPresent()) {
            tmux.get().repairPassthrough(differ, frame);
        }
        tty.write(frame.finish());
        if (!ownsScreen) {
            rows.checkPeriodically();
        }
    }

    /** Images that go through tmux are placed on the real screen, and do not scroll with the pane's text. */
    private boolean needsScreenPosition() {
        return tmux.isPresent()
                && differ != null
                && !differ.terminal().protocol().isText();
    }

    void mayHaveScrolled(WindowSize window) {
        if (needsScreenPosition()) {
            wipe(window);
        } else if (rows.isTaken()) {
            rows.locate();
        }
    }

    /** Takes the band off the screen. The next scene brings it back, from wherever the cursor is by then. */
    void wipe(WindowSize window) {
        wipe(0, window);
    }

    /** The same, after the terminal has rewrapped its lines to a new width. */
    void wipeRewrapped(WindowSize window) {
        int columns = window.columns();
        wipe(differ == null ? 0 : differ.rowsGainedAt(columns) + rows.promptRowsGainedAt(columns), window);
    }

    /** The same, before other text is written in its place. */
    void wipeForText(WindowSize window) {
        wipe(window);
        rows.abandonStranded();
    }

    private void wipe(int rowsGained, WindowSize window) {
        if (differ != null) {
            List<String> commands = new ArrayList<>();
            differ.release(commands::add);
            Protocol protocol = differ.terminal().protocol();
            tty.write(tmux.map(link -> link.wipe(protocol, commands)).orElse(String.join("", commands)));
            differ = null;
        }
        rows.release(rowsGained, window);
    }
}
