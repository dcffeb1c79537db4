package bandmate.band.host.terminal;

import bandmate.base.Versions;
import bandmate.base.concurrent.Wakeup;
import bandmate.terminal.graphics.FrameWriter;
import bandmate.terminal.graphics.SceneDiffer;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.multiplexer.tmux.TmuxMonitor;
import bandmate.terminal.multiplexer.tmux.TmuxView;
import bandmate.terminal.multiplexer.tmux.TmuxWindow;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.ColourDepth;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.OtherTty;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.PaneOrigin;
import bandmate.terminal.tty.Protocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Tracks where our tmux pane is on the real screen, and repairs and removes the images that pass through tmux. */
final class TmuxLink {
    private static final long CONFIRM_NANOS = Duration.ofSeconds(3).toNanos();
    private static final long OVERLAY_CHECK_NANOS = Duration.ofSeconds(1).toNanos();
    private static final long REPAINT_NANOS = Duration.ofSeconds(6).toNanos();

    /** Tmux delays its redraw after a resize, and does not say when it is done. */
    private static final long FIRST_REPAINT_NANOS = Duration.ofSeconds(1).toNanos();

    private final Tmux tmux;
    private final TmuxMonitor monitor;
    private Optional<TmuxView> view = Optional.empty();
    private Optional<TmuxWindow> window = Optional.empty();
    private List<TmuxView.Client> paintedOn = List.of();
    private boolean answered;
    private boolean settled;
    private boolean unconfirmed;
    private boolean flooded;
    private boolean passesAlways;
    private boolean everVisible;
    private boolean hasOverlay;
    private long lookedAt = System.nanoTime();
    private long repaintAt = System.nanoTime();

    TmuxLink(Tmux tmux, Wakeup wakeup) {
        this.tmux = tmux;
        this.monitor = new TmuxMonitor(tmux, wakeup::ring);
    }

    void open() {
        monitor.open();
    }

    void look() {
        monitor.look();
    }

    /** Reads tmux's latest answer. Returns whether it differs from the last. */
    boolean poll() {
        if ((unconfirmed || hasOverlay)
                && System.nanoTime() - lookedAt > (hasOverlay ? OVERLAY_CHECK_NANOS : CONFIRM_NANOS)) {
            unconfirmed = false;
            lookedAt = System.nanoTime();
            monitor.confirm();
            // Confirming may set our hooks again, and tmux redraws the screen whenever a hook is set.
            repaintAt = System.nanoTime() + FIRST_REPAINT_NANOS;
        }
        Optional<TmuxView> before = view;
        settled = monitor.isSettled();
        answered = monitor.hasAnswered();
        view = monitor.view();
        everVisible |= answered && isVisible();
        boolean hadOverlay = hasOverlay;
        hasOverlay = monitor.hasOverlay();
        if (view.equals(before) && hasOverlay == hadOverlay) {
            return false;
        }
        window = view.map(tmux::windowIn);
        // Tmux learns a new client's name a moment after it has attached, and runs no hook then.
        if (!view.map(TmuxView::attached).equals(before.map(TmuxView::attached))) {
            unconfirmed = true;
            lookedAt = System.nanoTime();
        }
        repaintAt = System.nanoTime() + FIRST_REPAINT_NANOS;
        flooded = before.isPresent()
                && view.filter(now -> now.hasDiscardedSince(before.get())).isPresent();
        return true;
    }

    /** Whether the view is up to date, and none of our tmux commands is still queued. */
    boolean isSettled() {
        return settled && monitor.isSettled();
    }

    /**
     * Tmux paints over passthrough images, so they are redrawn every few seconds. It also drops output when it is
     * flooded, so after a kitty upload it is asked whether that happened.
     */
    void repairPassthrough(SceneDiffer differ, FrameWriter frame) {
        Protocol protocol = differ.terminal().protocol();
        flooded = false;
        paintedOn = view.map(TmuxView::viewers).orElse(List.of());
        unconfirmed |= frame.hasCommands() || protocol == Protocol.KITTY;
        if (protocol.isPaintedOver() && System.nanoTime() - repaintAt > 0) {
            repaintAt = System.nanoTime() + REPAINT_NANOS;
            differ.drawAgain(frame);
        }
    }

    /** Tmux cannot keep an image that passes through it off a popup or a menu, so the pictures are left out while one is open. */
    Scene clearOfOverlays(Scene scene) {
        monitor.checkOverlays();
        return hasOverlay ? new Scene(scene.rows(), List.of(), scene.texts()) : scene;
    }

    Optional<TmuxWindow> window() {
        return window;
    }

    Optional<Set<String>> followedPanes() {
        return monitor.followedPanes();
    }

    int spareRows(Protocol protocol) {
        return view.map(seen -> seen.spareRows(protocol)).orElse(0);
    }

    boolean hasAnswered() {
        return answered;
    }

    /** Whether no client has shown the pane yet. */
    boolean wasNeverVisible() {
        return !everVisible;
    }

    /** True if tmux does not answer, because text can still be drawn. */
    boolean isVisible() {
        return view.map(TmuxView::isVisible).orElse(true);
    }

    Capabilities capabilities(Overrides overrides) {
        return view.map(seen -> seen.capabilities(overrides))
                .orElse(new Capabilities(
                        Protocol.BLOCKS,
                        KnownTerminal.TMUX,
                        CellSize.ASSUMED,
                        overrides.glyphs().orElse(Glyphs.QUADRANTS),
                        OptionalInt.empty(),
                        ColourDepth.TRUE));
    }

    /**
     * Tmux drops passthrough while a redraw is pending, unless the pane may send it even when hidden. Only placeholders'
     * uploads are harmless then, since they draw nothing by themselves.
     */
    void allowPassthroughFor(Protocol protocol) {
        boolean always = protocol == Protocol.KITTY_PLACEHOLDER
                && view.filter(seen -> Versions.isAtLeast(seen.version(), "3.4"))
                        .isPresent();
        if (always != passesAlways) {
            passesAlways = always;
            monitor.change(() -> tmux.allowPassthrough(always));
        }
    }

    /** Where a band that begins on this row of the pane is on the real screen. */
    PaneOrigin originOf(int topRow) {
        PaneOrigin pane = view.map(TmuxView::origin).orElse(new PaneOrigin(0, 0));
        return new PaneOrigin(pane.row() + topRow, pane.column());
    }

    void giveFocusBack() {
        monitor.change(tmux::giveFocusBack);
    }

    void resizePane(int rows) {
        monitor.change(() -> tmux.resizeOwnPane(rows));
    }

    /**
     * Removes what went through tmux, and returns what is left to write to the pane. Passthrough from a pane that is
     * hidden or closing is dropped, so commands go straight to each terminal, except in a flood, when they could land
     * in the middle of tmux's own sequences. An image that no command removes is painted over by tmux.
     */
    String wipe(Protocol protocol, List<String> commands) {
        List<TmuxView.Client> painted = paintedOn;
        paintedOn = List.of();
        if (flooded && protocol.isText()) {
            return commands.stream().map(Ansi::throughTmux).collect(Collectors.joining());
        }
        Set<String> attached = view.map(TmuxView::attached).orElse(Set.of());
        for (TmuxView.Client client : painted) {
            if (attached.contains(client.tty())) {
                monitor.change(() -> {
                    commands.forEach(new OtherTty(Path.of(client.tty()))::write);
                    if (protocol.isPaintedOver()) {
                        tmux.redraw(client.tty());
                    }
                });
            }
        }
        return "";
    }

    void await(Duration timeout) {
        monitor.await(timeout);
    }

    void stopWatching() {
        monitor.change(tmux::stopWatching);
    }
}
