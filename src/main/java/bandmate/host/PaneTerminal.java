package bandmate.host;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.multiplexer.Window;
import bandmate.multiplexer.tmux.Tmux;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Wakeup;
import bandmate.scene.Scene;
import bandmate.scene.Viewport;
import bandmate.terminal.Ansi;
import bandmate.terminal.Probe;
import bandmate.terminal.Tty;
import java.util.List;
import java.util.Optional;

/** A pane that the band has to itself. It has no prompt, and ignores keys. */
public final class PaneTerminal extends BandTerminal {
    /** Tmux has no lower pane. */
    public static final int LEAST_ROWS = 1;

    private final TmuxLink link;

    public PaneTerminal(Tty tty, Probe probe, Tmux tmux, Wakeup wakeup) {
        this(tty, probe, new TmuxLink(tmux, wakeup), wakeup);
    }

    private PaneTerminal(Tty tty, Probe probe, TmuxLink link, Wakeup wakeup) {
        super(tty, probe, Optional.of(link), BandRenderer.Area.WHOLE_SCREEN, wakeup);
        this.link = link;
    }

    @Override
    public void open() {
        // Ctrl+Z is ignored, because the pane has no shell that could continue us.
        tty.onSignal("TSTP", () -> {});
        super.open();
    }

    @Override
    void onKeys(String text) {}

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
        Optional<Viewport> viewport = viewport(
                        settings, link.spareRows(capabilities(settings).protocol()))
                .filter(any -> link.hasAnswered())
                .map(whole -> link.wasNeverVisible() ? whole.captionOnly() : whole);
        return hostCapabilities(viewport, false, settings);
    }

    /** Whether the multiplexer's first query has finished, successfully or not. */
    public boolean hasAnswered() {
        return link.hasAnswered();
    }

    /** The window around the pane, as of the last {@link #poll}. */
    public Optional<Window> multiplexerWindow() {
        return link.window();
    }

    public boolean isVisible() {
        return link.isVisible();
    }

    public void giveFocusBack() {
        link.giveFocusBack();
    }

    public void resize(int height) {
        link.resizePane(height);
    }
}
