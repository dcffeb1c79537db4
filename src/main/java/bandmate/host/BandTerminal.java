package bandmate.host;

import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Mailbox;
import bandmate.runtime.Message;
import bandmate.runtime.PixelHint;
import bandmate.runtime.View;
import bandmate.runtime.Wakeup;
import bandmate.scene.CellSize;
import bandmate.scene.Viewport;
import bandmate.terminal.Ansi;
import bandmate.terminal.Capabilities;
import bandmate.terminal.Input;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.NotificationStyle;
import bandmate.terminal.Overrides;
import bandmate.terminal.Probe;
import bandmate.terminal.Protocol;
import bandmate.terminal.Tty;
import bandmate.terminal.WindowSize;
import bandmate.terminal.tmux.Tmux;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A terminal that we paint ourselves: its mode, size and answers, and the band's rows on it. */
public final class BandTerminal {
    private static final Duration PROBE_PATIENCE = Duration.ofMillis(400);
    private static final Duration LAST_ANSWER_PATIENCE = Duration.ofMillis(700);
    private static final Duration LAST_TMUX_PATIENCE = Duration.ofSeconds(2);

    /** The keys that are typed, which go straight from the input thread so that no picture delays their echo. */
    public interface Keys {
        void add(String text);

        boolean isEmpty();
    }

    /** Kept until the terminal, tmux or the settings have something new, since every frame needs it. */
    private record Known(Settings settings, Capabilities capabilities) {}

    private final Tty tty;
    private final Probe probe;
    private final Optional<Keys> keys;
    private final Optional<TmuxLink> tmux;
    private final PendingQueries queries = new PendingQueries();
    private final Mailbox<Input> inputs;
    private final ReservedRows rows;
    private final BandRenderer renderer;
    private @Nullable RowsBelow editor;
    private @Nullable Known known;
    private WindowSize window;
    private boolean entered;
    private String mouseMode = "";

    /** With nothing to take the keys there is no prompt, and the whole screen is the band's. */
    public BandTerminal(Tty tty, Probe probe, Optional<Tmux> around, Optional<Keys> keys, Wakeup wakeup) {
        this.tty = tty;
        this.probe = probe;
        this.keys = keys;
        this.inputs = new Mailbox<>(wakeup);
        // Tmux's hooks send this signal too, so it is heard before they are set.
        tty.onSignal("WINCH", () -> inputs.postOnce(new Input.Resize()));
        this.tmux = around.map(server -> new TmuxLink(server, wakeup));
        this.rows = new ReservedRows(tty, queries, around.isPresent());
        this.renderer = new BandRenderer(tty, rows, tmux, keys.isEmpty());
        this.window = tty.size();
    }

    public void open() {
        ShutdownWatchdog.SIGNALS.forEach(signal -> tty.onSignal(signal, this::quit));
        enter();
        tty.listen(this::receive);
        queries.asked(1);
        rows.lookForUnfinishedLine();
        tty.write(probe.questions());
        queries.await(PROBE_PATIENCE);
        tmux.ifPresent(link -> link.await(PROBE_PATIENCE));
    }

    private void enter() {
        tty.enter();
        entered = true;
    }

    private void quit() {
        inputs.postOnce(new Input.End());
        ShutdownWatchdog.start(tty::leave);
    }

    /** On the input thread, except for the end, which a failed write reports too. */
    private void receive(Input input) {
        if (input instanceof Input.Keys typed) {
            keys.ifPresent(queue -> queue.add(typed.text()));
        } else if (input instanceof Input.End) {
            quit();
        } else {
            inputs.postWhenThereIsRoom(input);
            if (input instanceof Input.Attributes || input instanceof Input.Cursor) {
                queries.answered();
            }
        }
    }

    /** Takes in what the terminal and tmux have said. Returns what the band needs to hear of it. */
    public List<Message> poll() {
        List<Message> messages = new ArrayList<>();
        for (Input input : inputs.takeAll()) {
            withEditorLock(() -> hear(input).ifPresent(messages::add));
        }
        if (tmux.isPresent() && tmux.get().poll()) {
            withEditorLock(this::startAfresh);
        }
        return messages;
    }

    private Optional<Message> hear(Input input) {
        probe.hear(input);
        known = input instanceof Input.Cursor || input instanceof Input.Pointer ? known : null;
        if (input instanceof Input.End) {
            return Optional.of(new Message.Quit());
        } else if (input instanceof Input.Pointer pointer) {
            int row = pointer.row() - rows.top().orElse(pointer.row());
            return row >= 0 && row < rows.height()
                    ? Optional.of(new Message.Pointer(row, pointer.column() + 0.5, pointer.click()))
                    : Optional.empty();
        } else if (input instanceof Input.Resize) {
            checkWindow();
        } else if (input instanceof Input.Cursor cursor
                && rows.hear(cursor, keys.map(Keys::isEmpty).orElse(true))) {
            renderer.wipe(window);
        }
        return Optional.empty();
    }

    private void checkWindow() {
        tmux.ifPresent(TmuxLink::look);
        if (!tty.size().equals(window)) {
            startAfresh();
        }
    }

    private void startAfresh() {
        known = null;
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
        if (tmux.isEmpty() && probe.isAnswered()) {
            // The font may be what changed.
            queries.asked(1);
            tty.write(Ansi.ASK_CELL_SIZE + Ansi.ASK_ATTRIBUTES);
        }
    }

    public Capabilities capabilities(Settings settings) {
        if (known == null || !known.settings().equals(settings)) {
            Overrides overrides = Overrides.in(settings);
            known = new Known(
                    settings,
                    tmux.isPresent()
                            ? tmux.get().capabilities(overrides, probe.background())
                            : probe.capabilities(overrides, window));
        }
        return known.capabilities();
    }

    /** Whether {@link #viewport} and {@link #room} may have changed since they were last asked for. */
    public boolean mayHaveChanged(Settings settings) {
        return known == null || !known.settings().equals(settings);
    }

    /** With {@code spareRows} left under it. Empty while tmux hides the pane. Nothing is drawn in the last column, where some terminals wrap at once. */
    public Optional<Viewport> viewport(Settings settings, int spareRows) {
        if (tmux.isPresent() && !tmux.get().isVisible() && !tmux.get().isUnattended()) {
            return Optional.empty();
        }
        CellSize cell = capabilities(settings).cell();
        int height = Math.min(settings.find(Setting.ROWS).orElse(cell.usualRows()), window.rows() - spareRows);
        Viewport viewport = new Viewport(Math.max(1, window.columns() - 1), height, cell);
        return Optional.of(
                height > 1 || (height == 1 && settings.find(Setting.ROWS).isPresent())
                        ? viewport
                        : viewport.captionOnly());
    }

    /** The place is about Claude Code, so only a flag can be meant for this terminal. */
    public HostCapabilities room(Optional<Viewport> viewport, boolean printsNotices, Settings settings) {
        Set<HostCapabilities.Feature> features =
                EnumSet.of(HostCapabilities.Feature.BELL, HostCapabilities.Feature.PARTY);
        if (printsNotices) {
            features.add(HostCapabilities.Feature.NOTICES);
        }
        if (tmux.isEmpty() && capabilities(settings).known().notifications() != NotificationStyle.NONE) {
            features.add(HostCapabilities.Feature.NOTIFICATIONS);
        }
        boolean asked =
                settings.get(Setting.PLACE) == Place.PERCH && settings.source(Setting.PLACE) == Settings.Source.FLAG;
        return new HostCapabilities(
                viewport, asked ? HostCapabilities.Perch.MISSING : HostCapabilities.Perch.NOT_ASKED_FOR, features, "");
    }

    /** Empty unless the terminal has answered, and would show pixels but for one setting. */
    public Optional<PixelHint> pixelHint(Settings settings) {
        if (!probe.isAnswered()
                || Overrides.in(settings).protocol().isPresent()
                || capabilities(settings).protocol() != Protocol.BLOCKS) {
            return Optional.empty();
        }
        return switch (KnownTerminal.named(probe.name())) {
            case XTERM -> Optional.of(PixelHint.XTERM_SIXEL);
            case XTERM_JS, VSCODE -> Optional.of(PixelHint.VSCODE_IMAGES);
            default -> Optional.empty();
        };
    }

    public Optional<TmuxLink> tmux() {
        return tmux;
    }

    public void show(View view, Settings settings) {
        for (String notice : view.notices()) {
            writeInstead(notice + "\r\n");
        }
        for (String notification : view.notifications()) {
            tty.write(capabilities(settings).known().notifications().sequence(notification));
        }
        if (view.bell()) {
            tty.write(Ansi.BELL);
        }
        view.scene().ifPresent(scene -> {
            setMouse(mouseModeFor(settings));
            withEditorLock(() -> renderer.paint(scene, capabilities(settings), window));
        });
    }

    /** Writes where the band was. The next scene brings it back underneath. */
    public void writeInstead(String text) {
        withEditorLock(() -> {
            renderer.makeWay(window);
            tty.write(text);
        });
    }

    /** Puts the editor under the band, if a row has been kept for it. */
    public void attach(RowsBelow below) {
        editor = below;
        if (rows.awaitsPrompt()) {
            withEditorLock(() -> rows.attach(below, window));
        }
    }

    /** Whether the band leaves no row for anything else. */
    public boolean isFull() {
        return rows.isTaken() && !rows.hasPrompt();
    }

    public void mayHaveScrolled() {
        withEditorLock(() -> renderer.mayHaveScrolled(window));
    }

    /** A pane has nothing to select, so it hears clicks unless the user has said no. */
    private String mouseModeFor(Settings settings) {
        boolean clicks = keys.isEmpty() && settings.source(Setting.MOUSE) == Settings.Source.DEFAULT;
        return settings.get(Setting.MOUSE) ? Ansi.MOUSE_ON : clicks ? Ansi.CLICKS_ON : "";
    }

    /** The mode is the sequence that sets it, and empty for none. */
    private void setMouse(String mode) {
        if (!mode.equals(mouseMode)) {
            tty.write((mouseMode.isEmpty() ? "" : Ansi.MOUSE_OFF) + mode);
            mouseMode = mode;
        }
    }

    /** Gives the terminal back, stops as Ctrl+Z does, and takes it again when the process is continued. */
    public void suspend() {
        leave();
        tty.suspend();
        enter();
        withEditorLock(this::checkWindow);
    }

    private void leave() {
        try {
            writeInstead("");
            setMouse("");
            tty.write(Ansi.SHOW_CURSOR);
            queries.await(LAST_ANSWER_PATIENCE);
        } finally {
            tty.leave();
            entered = false;
        }
        tmux.ifPresent(link -> link.await(LAST_TMUX_PATIENCE));
    }

    public void close() {
        try {
            if (entered) {
                leave();
            }
        } finally {
            tmux.ifPresent(TmuxLink::stopWatching);
            tmux.ifPresent(link -> link.await(LAST_TMUX_PATIENCE));
        }
    }

    private void withEditorLock(Runnable work) {
        if (editor == null) {
            work.run();
        } else {
            editor.withEditorLock(work);
        }
    }
}
