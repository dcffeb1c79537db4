package bandmate.cli.shell;

import bandmate.base.Problem;
import bandmate.settings.Settings;
import bandmate.terminal.graphics.FrameWriter;
import bandmate.terminal.graphics.SceneDiffer;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.SystemTty;
import java.io.IOException;
import java.util.Optional;
import java.util.SplittableRandom;

/** A few rows of pictures among a command's ordinary output. They stay in the scrollback. */
final class InlineScene {
    private final SystemTty tty;
    private final Capabilities terminal;
    private final SceneDiffer differ;
    private int rows;

    private InlineScene(SystemTty tty, Capabilities terminal) {
        this.tty = tty;
        this.terminal = terminal;
        this.differ = SceneDiffer.amongOtherText(terminal, new SplittableRandom());
    }

    /**
     * Empty unless the output is a terminal that may show colour. Inside tmux it draws text art, because passthrough
     * images do not scroll with the text.
     */
    static Optional<InlineScene> open(Console console, Settings settings) {
        if (!console.wantsColour()) {
            return Optional.empty();
        }
        SystemTty tty = SystemTty.open(console.environment());
        Probe probe = new Probe(console.environment());
        try {
            tty.ask(probe.questions(), console.in(), probe::accept, Probe.TIMEOUT);
        } catch (IOException | InterruptedException e) {
            throw new Problem("the terminal failed", e);
        }
        Capabilities terminal = probe.capabilities(settings.overrides(), tty.size());
        return Optional.of(new InlineScene(
                tty, Tmux.directlyAround(console.environment()).isPresent() ? terminal.inText() : terminal));
    }

    /** For pictures under these, which stay as they are. */
    InlineScene below() {
        return new InlineScene(tty, terminal);
    }

    /** The usual height of a picture, or less in a short window. */
    Viewport viewport() {
        return new Viewport(
                tty.size().columns(),
                Math.max(
                        1, Math.min(terminal.cell().isText() ? 7 : 6, tty.size().rows() - 1)),
                terminal.cell(),
                Viewport.CaptionPlace.NOWHERE);
    }

    /** Each scene replaces the last, and leaves the cursor on the line under it. */
    void show(Scene scene) {
        tty.write("\n".repeat(Math.max(0, scene.rows() - rows)));
        rows = Math.max(rows, scene.rows());
        FrameWriter frame = new FrameWriter(rows, null);
        differ.draw(scene, frame);
        tty.write(frame.finish());
    }
}
