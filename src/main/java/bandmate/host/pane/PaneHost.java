package bandmate.host.pane;

import bandmate.config.Settings;
import bandmate.host.PaneTerminal;
import bandmate.multiplexer.Window;
import bandmate.runtime.Host;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Message;
import bandmate.runtime.PetHint;
import bandmate.runtime.View;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The band in a pane of its own, beside the pane that it serves. */
public final class PaneHost implements Host {
    /** The height that the pane was last given, and the window's height at the time. */
    private record Fit(int rows, int windowRows) {}

    private final PaneTerminal terminal;
    private final String served;
    private Settings settings = Settings.DEFAULTS;
    private Optional<Window> window = Optional.empty();
    private @Nullable HostCapabilities capabilities;
    private @Nullable Fit fit;

    public PaneHost(PaneTerminal terminal, String served) {
        this.terminal = terminal;
        this.served = served;
    }

    @Override
    public void open() {
        terminal.open();
    }

    @Override
    public List<Message> poll(Settings latest) {
        settings = latest;
        List<Message> messages = terminal.poll();
        if (messages.stream().anyMatch(message -> message instanceof Message.Pointer pointer && pointer.click())) {
            terminal.giveFocusBack();
        }
        Optional<Window> before = window;
        window = terminal.multiplexerWindow();
        if (terminal.hasAnswered() && window.filter(now -> now.has(served)).isEmpty()) {
            messages.add(new Message.Quit());
        } else if (!window.map(Window::panes).equals(before.map(Window::panes))) {
            messages.add(new Message.Serving(window.orElseThrow().followedFrom(served)));
        }
        HostCapabilities now = terminal.hostCapabilities(settings);
        if (!now.equals(capabilities)) {
            capabilities = now;
            messages.add(new Message.Resized(now));
            // The hint goes in the caption, where it must not take the only row.
            if (now.viewport().filter(band -> band.rows() > 1).isPresent()) {
                messages.add(new Message.PetHinted(PetHint.PANE));
            }
        }
        return messages;
    }

    @Override
    public void show(View view) {
        if (terminal.isVisible()) {
            window.ifPresent(around -> keepHeight(around, view.hidden()));
        }
        terminal.show(view, settings);
    }

    /** Resizing a window resizes all its panes, so ours is set back. A height that the user dragged is left alone. */
    private void keepHeight(Window around, boolean hidden) {
        Fit wanted = new Fit(hidden ? PaneTerminal.LEAST_ROWS : around.petPaneRows(settings), around.rows());
        if (!wanted.equals(fit)) {
            fit = wanted;
            // The tty may still report the old size, so this does not compare with it.
            terminal.resize(wanted.rows());
        }
    }

    @Override
    public void close() {
        terminal.close();
    }
}
