package bandmate.band.host.terminal;

import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.base.PlainText;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Place;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Input;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.NotificationStyle;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Tty;
import bandmate.terminal.tty.WindowSize;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A terminal that we paint ourselves: its mode, size and answers, and the band's rows on it. The band either sits above
 * a prompt or fills a pane.
 */
public abstract sealed class BandTerminal permits PromptTerminal, PaneTerminal {
    private static final Duration PROBE_TIMEOUT = Duration.ofMillis(400);
    private static final Duration LAST_ANSWER_TIMEOUT = Duration.ofMillis(700);
    private static final Duration LAST_TMUX_TIMEOUT = Duration.ofSeconds(2);
    private static final long BACKGROUND_CHECK_NANOS = Duration.ofSeconds(2).toNanos();

    /** Every frame needs the capabilities, so they are cached until the terminal, tmux or the settings change. */
    private record Cached(Settings settings, Capabilities capabilities) {}

    final Tty tty;
    final Probe probe;
    final ReservedRows rows;
    final BandRenderer renderer;
    private final Optional<TmuxLink> tmux;
    private final PendingQueries queries = new PendingQueries();
    private final Mailbox<Input> inputs;
    private @Nullable Cached cached;
    private WindowSize window;
    private long backgroundAskedAt = System.nanoTime();
    private boolean entered;
    private String mouseMode = "";

    BandTerminal(Tty tty, Probe probe, Optional<TmuxLink> tmux, BandRenderer.Area area, Wakeup wakeup) {
        this.tty = tty;
        this.probe = probe;
        this.tmux = tmux;
        this.inputs = new Mailbox<>(wakeup);
        this.rows = new ReservedRows(tty, queries, tmux.isPresent());
        this.renderer = new BandRenderer(tty, rows, tmux, area);
        this.window = tty.size();
    }

    /** Called on the input thread. */
    abstract void onKeys(String text);

    void onClickOutsideBand() {}

    /** Whether keys were typed that nothing has read yet. */
    abstract boolean hasTypedAhead();

    /** The sequence that turns on mouse reports, or empty for none. */
    abstract String mouseModeFor(Settings settings);

    /** What is painted while the band is hidden. */
    abstract Scene blankScene();

    /** Runs work that writes to the terminal, while no other thread can. */
    abstract void exclusively(Runnable work);

    public void open() {
        ShutdownWatchdog.SIGNALS.forEach(signal -> tty.onSignal(signal, this::quit));
        // Tmux's hooks send this signal too, so the handler goes in before they are set.
        tty.onSignal("WINCH", () -> inputs.postOnce(new Input.Resize()));
        tmux.ifPresent(TmuxLink::open);
        enter();
        tty.listen(this::receive);
        queries.asked();
        rows.lookForUnfinishedLine();
        tty.write(probe.questions());
        queries.await(PROBE_TIMEOUT);
        tmux.ifPresent(link -> link.await(PROBE_TIMEOUT));
    }

    void enter() {
        tty.enter();
        entered = true;
    }

    private void quit() {
        inputs.postOnce(new Input.End());
        ShutdownWatchdog.start(tty::leave);
    }

    /** Called on the input thread. A failed write also reports the end here, from its own thread. */
    private void receive(Input input) {
        if (input instanceof Input.Keys typed) {
            onKeys(typed.text());
        } else if (input instanceof Input.End) {
            quit();
        } else {
            inputs.postWhenThereIsRoom(input);
            if (input instanceof Input.Attributes || input instanceof Input.Cursor) {
                queries.answered();
            }
        }
    }

    /** Handles what the terminal and tmux have sent, and returns the messages for the band. */
    public List<Message> poll() {
        List<Message> messages = new ArrayList<>();
        for (Input input : inputs.takeAll()) {
            exclusively(() -> handle(input).ifPresent(messages::add));
        }
        if (tmux.isPresent() && tmux.get().poll()) {
            exclusively(this::resetAfterResize);
        }
        return messages;
    }

    private Optional<Message> handle(Input input) {
        probe.accept(input);
        cached = input instanceof Input.Cursor || input instanceof Input.Pointer ? cached : null;
        if (input instanceof Input.End) {
            return Optional.of(new Message.Quit());
        } else if (input instanceof Input.Pointer pointer) {
            int row = pointer.row() - rows.top().orElse(pointer.row());
            if (row >= 0 && row < rows.height()) {
                return Optional.of(new Message.Pointer(row, pointer.column() + 0.5, pointer.click()));
            } else if (pointer.click()) {
                onClickOutsideBand();
            }
        } else if (input instanceof Input.Resize) {
            checkWindow();
        } else if (input instanceof Input.Cursor cursor && rows.onCursorReport(cursor, hasTypedAhead())) {
            renderer.wipe(window);
        }
        return Optional.empty();
    }

    WindowSize window() {
        return window;
    }

    void checkWindow() {
        tmux.ifPresent(TmuxLink::look);
        if (!tty.size().equals(window)) {
            resetAfterResize();
        }
    }

    /** Wipes the band and forgets what may have changed, after the window was resized or its pane moved. */
    private void resetAfterResize() {
        cached = null;
        WindowSize before = window;
        window = tty.size();
        if (tmux.isPresent() || !KnownTerminal.named(probe.name()).has(KnownTerminal.Quirk.KEEPS_LINES)) {
            renderer.wipeRewrapped(window);
        } else {
            renderer.wipe(window);
        }
        if (!window.cell().equals(before.cell()) && window.cell().isPresent()) {
            probe.forgetCell();
        }
        if (tmux.isEmpty() && probe.hasAnswered()) {
            // The font size may have changed.
            queries.asked();
            tty.write(Ansi.ASK_CELL_SIZE + Ansi.ASK_ATTRIBUTES);
        }
    }

    Capabilities capabilities(Settings settings) {
        if (cached == null || !cached.settings().equals(settings)) {
            Overrides overrides = settings.overrides();
            cached = new Cached(
                    settings,
                    tmux.isPresent() ? tmux.get().capabilities(overrides) : probe.capabilities(overrides, window));
        }
        return cached.capabilities();
    }

    /** Whether the terminal or the settings may have changed since the capabilities were last worked out. */
    public boolean mayHaveChanged(Settings settings) {
        return cached == null || !cached.settings().equals(settings);
    }

    /**
     * The band's area, leaving {@code spareRows} under it. Empty while the pane is hidden. The last column stays blank,
     * because some terminals wrap as soon as it is written.
     */
    Optional<Viewport> viewport(Settings settings, int spareRows) {
        if (tmux.isPresent() && !tmux.get().isVisible() && !tmux.get().wasNeverVisible()) {
            return Optional.empty();
        }
        CellSize cell = capabilities(settings).cell();
        int height = Math.min(settings.find(Setting.ROWS).orElse(cell.defaultRows()), window.rows() - spareRows);
        Viewport viewport = new Viewport(Math.max(1, window.columns() - 1), height, cell);
        return Optional.of(
                height > 1 || (height == 1 && settings.find(Setting.ROWS).isPresent())
                        ? viewport
                        : viewport.captionOnly());
    }

    HostCapabilities hostCapabilities(Optional<Viewport> viewport, boolean printsNotices, Settings settings) {
        Set<HostCapabilities.Feature> features =
                EnumSet.of(HostCapabilities.Feature.BELL, HostCapabilities.Feature.PARTY);
        if (printsNotices) {
            features.add(HostCapabilities.Feature.NOTICES);
        }
        if (tmux.isEmpty() && capabilities(settings).known().notifications() != NotificationStyle.NONE) {
            features.add(HostCapabilities.Feature.NOTIFICATIONS);
        }
        // A saved place is meant for Claude Code. Only a flag asks this terminal for a perch.
        boolean asked =
                settings.get(Setting.PLACE) == Place.PERCH && settings.source(Setting.PLACE) == Settings.Source.FLAG;
        return new HostCapabilities(
                viewport, asked ? HostCapabilities.Perch.MISSING : HostCapabilities.Perch.NOT_ASKED_FOR, features, "");
    }

    public void show(View view, Settings settings) {
        for (String notice : view.notices()) {
            writeOverBand(String.join("\r\n", PlainText.breakAtSpaces(notice, window.columns())) + "\r\n");
        }
        for (String notification : view.notifications()) {
            tty.write(capabilities(settings).known().notifications().sequence(notification));
        }
        if (view.bell()) {
            tty.write(Ansi.BELL);
        }
        Optional<Scene> shown = view.hidden() ? Optional.of(blankScene()) : view.scene();
        shown.ifPresent(scene -> {
            setMouseMode(view.hidden() ? "" : mouseModeFor(settings));
            exclusively(() -> renderer.paint(scene, capabilities(settings), window));
        });
        if (!view.hidden() && System.nanoTime() - backgroundAskedAt > BACKGROUND_CHECK_NANOS) {
            askBackground(settings);
        }
    }

    /** Some pictures are filled with the background's colour, and few terminals say when a new theme changes that. */
    private void askBackground(Settings settings) {
        backgroundAskedAt = System.nanoTime();
        Capabilities terminal = capabilities(settings);
        if (terminal.protocol().isPaintedOver() && terminal.background().isPresent()) {
            queries.asked();
            exclusively(() -> tty.write(Ansi.ASK_BACKGROUND + Ansi.ASK_ATTRIBUTES));
        }
    }

    /** Erases the band and writes text in its place. The next scene draws the band under that text. */
    void writeOverBand(String text) {
        exclusively(() -> {
            renderer.wipeForText(window);
            tty.write(text);
        });
    }

    private void setMouseMode(String mode) {
        if (!mode.equals(mouseMode)) {
            tty.write((mouseMode.isEmpty() ? "" : Ansi.MOUSE_OFF) + mode);
            mouseMode = mode;
        }
    }

    /** Erases the band and restores the terminal's mode. */
    void leave() {
        try {
            writeOverBand("");
            setMouseMode("");
            tty.write(Ansi.SHOW_CURSOR);
            queries.await(LAST_ANSWER_TIMEOUT);
        } finally {
            tty.leave();
            entered = false;
        }
        tmux.ifPresent(link -> link.await(LAST_TMUX_TIMEOUT));
    }

    public void close() {
        try {
            if (entered) {
                leave();
            }
        } finally {
            tmux.ifPresent(TmuxLink::stopWatching);
            tmux.ifPresent(link -> link.await(LAST_TMUX_TIMEOUT));
        }
    }
}
