package bandmate.band.host.terminal;

import bandmate.band.host.Hint;
import bandmate.band.host.HostCapabilities;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.Tty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A terminal with the band at the end of its text, and a line editor under the band. */
public final class PromptTerminal extends BandTerminal {
    /** Takes keys straight from the input thread, so that drawing never delays their echo. */
    public interface Keys {
        void add(String text);

        boolean isEmpty();
    }

    private final Keys keys;
    private @Nullable Editor editor;

    /** {@code tmux} is present if images must pass through it. */
    public PromptTerminal(Tty tty, Probe probe, Optional<Tmux> tmux, Keys keys, Wakeup wakeup) {
        super(tty, probe, tmux.map(pane -> new TmuxLink(pane, wakeup)), BandRenderer.Area.ABOVE_PROMPT, wakeup);
        this.keys = keys;
    }

    @Override
    void onKeys(String text) {
        keys.add(text);
    }

    @Override
    boolean hasTypedAhead() {
        return !keys.isEmpty();
    }

    /** Mouse reports get in the way of selecting text, so they are off unless the user asks. */
    @Override
    String mouseModeFor(Settings settings) {
        return settings.get(Setting.MOUSE) ? Ansi.MOUSE_ON : "";
    }

    /** It takes no rows, and the prompt stays. */
    @Override
    Scene blankScene() {
        return new Scene(0, List.of(), List.of());
    }

    @Override
    void exclusively(Runnable work) {
        if (editor == null) {
            work.run();
        } else {
            editor.withEditorLock(work);
        }
    }

    public HostCapabilities hostCapabilities(Settings settings) {
        return hostCapabilities(viewport(settings, 1), printsNotices(), settings);
    }

    /** False while the band takes every row of the window. */
    public boolean printsNotices() {
        return !rows.isTaken() || rows.hasPrompt();
    }

    /** Present if the terminal has answered, and one of its settings is all that keeps it from showing pixels. */
    public Optional<Hint> pixelHint(Settings settings) {
        if (!probe.hasAnswered()
                || settings.overrides().protocol().isPresent()
                || capabilities(settings).protocol() != Protocol.BLOCKS) {
            return Optional.empty();
        }
        return switch (KnownTerminal.named(probe.name())) {
            case XTERM -> Optional.of(Hint.XTERM_SIXEL);
            case XTERM_JS, VSCODE -> Optional.of(Hint.VSCODE_IMAGES);
            default -> Optional.empty();
        };
    }

    /** Shows the editor under the band, if a row has been kept for it. */
    public void attach(Editor below) {
        editor = below;
        if (rows.awaitsPrompt()) {
            exclusively(() -> rows.attach(below, window()));
        }
    }

    public void clearScreen() {
        writeOverBand(Ansi.HOME + Ansi.ERASE_SCREEN);
    }

    public void mayHaveScrolled() {
        exclusively(() -> renderer.mayHaveScrolled(window()));
    }

    /** Restores the terminal, stops as Ctrl+Z does, and takes the terminal again when the process is continued. */
    public void suspend() {
        leave();
        tty.suspend();
        enter();
        exclusively(this::checkWindow);
    }
}
