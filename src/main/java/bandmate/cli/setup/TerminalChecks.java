package bandmate.cli.setup;

import bandmate.agent.model.Activity;
import bandmate.band.layout.Caption;
import bandmate.band.layout.Stage;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.process.Programs;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Face;
import bandmate.pet.model.Pose;
import bandmate.terminal.graphics.FrameWriter;
import bandmate.terminal.graphics.SceneDiffer;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.multiplexer.tmux.TmuxView;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.SystemTty;
import bandmate.terminal.tty.WindowSize;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Asks the terminal and tmux what they can do, and draws a picture to prove it. */
public final class TerminalChecks {
    private final SystemTty tty;
    private final Probe probe;
    private final Optional<Tmux> tmux;
    private final Optional<TmuxView> view;

    private final Capabilities terminal;

    public TerminalChecks(SystemTty tty, Map<String, String> environment, Overrides overrides) {
        this.tty = tty;
        this.probe = new Probe(environment);
        this.tmux = Tmux.directlyAround(environment);
        this.view = tmux.flatMap(Tmux::look);

        ask(probe.questions());
        this.terminal = view.map(seen -> seen.capabilities(overrides))
                .orElseGet(() -> probe.capabilities(overrides, tty.size()));
    }

    public int columns() {
        return tty.size().columns();
    }

    /** For when the output is not a terminal. */
    public static List<Finding> withNoTerminal() {
        return List.of(
                Finding.fine("terminal", "none: the output is not a terminal"),
                Finding.fine("protocol", "unknown without a terminal"),
                Finding.fine("cell size", "unknown without a terminal"));
    }

    /** Writes text that ends with the attributes query, and waits for that answer. */
    private void ask(String text) {
        try {
            tty.ask(text, System.in, probe::accept, Probe.TIMEOUT);
        } catch (IOException e) {
            throw new Problem("cannot read the terminal", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public List<Finding> findings() {
        Optional<TmuxView.Client> client =
                view.flatMap(seen -> seen.viewers().stream().findFirst());
        String name = client.map(TmuxView.Client::name).orElse(probe.name());
        Optional<CellSize> cell = client.isPresent() ? client.get().cell() : probe.cell(tty.size());
        return List.of(
                Finding.unless(
                        probe.hasAnswered(),
                        "terminal",
                        (name.isEmpty() ? "unnamed" : name) + ", " + tty.size().columns() + "×"
                                + tty.size().rows(),
                        "It did not answer. If it can show images, name the protocol: 'bandmate set protocol sixel'."),
                protocol(),
                Finding.unless(
                        cell.isPresent() || terminal.protocol() == Protocol.BLOCKS,
                        "cell size",
                        cell.map(size -> size.width() + "×" + size.height() + " pixels")
                                .orElse("not reported"),
                        "Pictures may be the wrong size. Try 'bandmate set protocol blocks'."));
    }

    private Finding protocol() {
        if (terminal.protocol() == Protocol.BLOCKS) {
            return new Finding(
                    "protocol",
                    "blocks, in " + Words.of(terminal.glyphs()),
                    "Text works anywhere. For real pixels use kitty, Ghostty, WezTerm, iTerm2, Konsole, foot or 'xterm -ti vt340', outside screen and zellij.");
        }
        return Finding.unless(
                terminal.protocol() != Protocol.ITERM2
                        || !terminal.known().has(KnownTerminal.Quirk.ASKS_BEFORE_INLINE_IMAGES),
                "protocol",
                Words.of(terminal.protocol()),
                "iTerm2 asks before it shows each image. Have it remember the answer, or run 'bandmate set protocol sixel'.");
    }

    public static Finding tmux(Map<String, String> environment) {
        Optional<Tmux> around = Tmux.around(environment);
        if (around.isEmpty()) {
            return Finding.fine(
                    "tmux",
                    Programs.ask("tmux", "-V")
                            .map(found -> found + ", not in use here")
                            .orElse("not installed"));
        }
        return around.get()
                .look()
                .map(seen -> Finding.unless(
                        seen.passthrough() && seen.focusEvents(),
                        "tmux",
                        seen.version() + ", allow-passthrough " + (seen.passthrough() ? "on" : "off")
                                + ", focus-events " + (seen.focusEvents() ? "on" : "off"),
                        "Claude Code's band has real pixels only with 'set -g allow-passthrough on' and "
                                + "'set -g focus-events on'. 'bandmate pane' needs neither."))
                .orElse(new Finding(
                        "tmux", "its server does not answer", "Put the tmux that is running first on PATH."));
    }

    /**
     * The picture must scroll with the output. Passthrough images do not, so inside tmux they are drawn as text.
     */
    public void drawTestPicture() {
        Capabilities scrolling = tmux.isEmpty() || terminal.protocol().isText() ? terminal : terminal.inText();
        WindowSize window = tty.size();
        Viewport viewport = new Viewport(
                window.columns() - 1, Math.min(scrolling.cell().defaultRows(), window.rows() - 2), scrolling.cell());
        Scene scene = new Stage(OwnPet.PLINK.listing(Variant.USUAL).art().get().load(), viewport, false)
                .scene(
                        new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.HEART),
                        Face.CONTENT,
                        Caption.of("Plink", Activity.IDLE, "a test picture in " + Words.of(scrolling.protocol())));
        FrameWriter frame =
                new FrameWriter(scene.rows(), view.map(TmuxView::origin).orElse(null));
        new SceneDiffer(scrolling, new SplittableRandom()).draw(scene, frame);
        tmux.ifPresent(Tmux::watch);
        ask("\r\n".repeat(scene.rows() + 1) + frame.finish() + Ansi.ASK_ATTRIBUTES);
        tmux.ifPresent(Tmux::stopWatching);
    }
}
