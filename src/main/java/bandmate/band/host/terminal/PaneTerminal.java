package bandmate.band.host.terminal;

import bandmate.band.host.HostCapabilities;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.Tty;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** A pane that the band has to itself. It has no prompt, and ignores keys. */
public final class PaneTerminal extends BandTerminal {
    /** No multiplexer has a lower pane. */
    static final int LEAST_ROWS = 1;

    private final Optional<TmuxLink> tmux;
    private final Wakeup wakeup;
    private final AtomicBoolean hasStrayInput = new AtomicBoolean();

    /** {@code tmux} is present if the pane is one of tmux's. */
    public PaneTerminal(Tty tty, Probe probe, Optional<Tmux> tmux, Wakeup wakeup) {
        this(tty, probe, wakeup, tmux.map(pane -> new TmuxLink(pane, wakeup)));
    }

    private PaneTerminal(Tty tty, Probe probe, Wakeup wakeup, Optional<TmuxLink> tmux) {
        super(tty, probe, tmux, BandRenderer.Area.WHOLE_SCREEN, wakeup);
        this.tmux = tmux;
        this.wakeup = wakeup;
    }

    public PaneLink linkTo(SplitPane served, Optional<Long> servedPid, Multiplexers multiplexers) {
        return tmux.isPresent()
                ? new TmuxPaneLink(tmux.get(), served.id())
                : new PolledPaneLink(multiplexers.ownPane(), served, servedPid, tty, this::rowsFor, wakeup);
    }

    private int rowsFor(Settings settings) {
        return Math.max(
                LEAST_ROWS,
                settings.find(Setting.ROWS).orElse(capabilities(settings).cell().defaultRows()) + spareRows(settings));
    }

    /** An image that touches the screen's last row scrolls it. */
    private int spareRows(Settings settings) {
        Protocol protocol = capabilities(settings).protocol();
        return tmux.map(link -> link.spareRows(protocol)).orElse(protocol.isPaintedOver() ? 1 : 0);
    }

    @Override
    public void open() {
        // Ctrl+Z is ignored, because the pane has no shell that could continue us.
        tty.onSignal("TSTP", () -> {});
        super.open();
    }

    @Override
    void onKeys(String text) {
        hasStrayInput.set(true);
        wakeup.ring();
    }

    @Override
    void onClickOutsideBand() {
        hasStrayInput.set(true);
    }

    /** Whether there was a key, or a click beside the band, since the last call. Either shows that the pane has the focus. */
    public boolean takeStrayInput() {
        return hasStrayInput.getAndSet(false);
    }

    @Override
    boolean hasTypedAhead() {
        return false;
    }

    /** A pane has no text to select, so clicks are reported unless the user has turned the mouse off. */
    @Override
    String mouseModeFor(Settings settings) {
        if (settings.get(Setting.MOUSE)) {
            return Ansi.MOUSE_ON;
        }
        return settings.source(Setting.MOUSE) == Settings.Source.DEFAULT ? Ansi.CLICKS_ON : "";
    }

    @Override
    Scene blankScene() {
        return new Scene(LEAST_ROWS, List.of(), List.of());
    }

    /** Only the loop's thread writes to a pane. */
    @Override
    void exclusively(Runnable work) {
        work.run();
    }

    /** Until someone has seen the pane, only a script can be reading it, so it gets the caption alone. */
    public HostCapabilities hostCapabilities(Settings settings) {
        Optional<Viewport> viewport = viewport(settings, spareRows(settings))
                .filter(any -> tmux.map(TmuxLink::hasAnswered).orElse(true))
                .map(whole -> tmux.filter(TmuxLink::wasNeverVisible).isPresent() ? whole.captionOnly() : whole);
        return hostCapabilities(viewport, false, settings);
    }
}
