package bandmate.host.pane;

import bandmate.config.Settings;
import bandmate.host.BandTerminal;
import bandmate.host.TmuxLink;
import bandmate.runtime.Host;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Message;
import bandmate.runtime.View;
import bandmate.runtime.Wakeup;
import bandmate.scene.Viewport;
import bandmate.terminal.Probe;
import bandmate.terminal.Tty;
import bandmate.terminal.tmux.Tmux;
import bandmate.terminal.tmux.TmuxView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The band in a tmux pane of its own, beside the pane that it serves. */
public final class PaneHost implements Host {
    /** What the pane's height was last set by. */
    private record Fit(int rows, int windowRows) {}

    private final Tty tty;
    private final Tmux tmux;
    private final String served;
    private final BandTerminal terminal;
    private final TmuxLink link;
    private Settings settings = Settings.DEFAULTS;
    private Optional<TmuxView> view = Optional.empty();
    private @Nullable HostCapabilities room;
    private @Nullable Fit fit;

    public PaneHost(Tty tty, Probe probe, Tmux tmux, String served, Wakeup wakeup) {
        this.tty = tty;
        this.tmux = tmux;
        this.served = served;
        this.terminal = new BandTerminal(tty, probe, Optional.of(tmux), Optional.empty(), wakeup);
        this.link = terminal.tmux().orElseThrow();
    }

    @Override
    public void open() {
        // There is no shell here to continue it.
        tty.onSignal("TSTP", () -> {});
        terminal.open();
    }

    @Override
    public List<Message> poll(Settings latest) {
        settings = latest;
        List<Message> messages = terminal.poll();
        if (link.hasAnswered()
                && link.view().filter(seen -> seen.panes().containsKey(served)).isEmpty()) {
            messages.add(new Message.Quit());
        } else if (!link.view().map(TmuxView::panes).equals(view.map(TmuxView::panes))) {
            messages.add(new Message.Serving(link.view().orElseThrow().followedFrom(served).stream()
                    .map(tmux::qualified)
                    .collect(Collectors.toSet())));
        }
        view = link.view();
        HostCapabilities now = terminal.room(viewport(), false, settings);
        if (!now.equals(room)) {
            room = now;
            messages.add(new Message.Resized(now));
        }
        return messages;
    }

    /** A script that reads a pane which no client has shown gets the caption alone. */
    private Optional<Viewport> viewport() {
        int spare = view.map(
                        seen -> seen.spareRows(terminal.capabilities(settings).protocol()))
                .orElse(0);
        return terminal.viewport(settings, spare)
                .filter(any -> link.hasAnswered())
                .map(whole -> link.isUnattended() ? whole.captionOnly() : whole);
    }

    @Override
    public void show(View shown) {
        view.filter(TmuxView::isVisible).ifPresent(this::keepHeight);
        terminal.show(shown, settings);
    }

    /** Tmux shares a window's change of height among its panes. A height that the user has dragged is left alone. */
    private void keepHeight(TmuxView seen) {
        Fit wanted = new Fit(seen.paneRows(settings), seen.windowRows());
        if (!wanted.equals(fit)) {
            fit = wanted;
            // The pane may not have heard of its new size yet, so tmux is told in any case.
            link.resizePane(wanted.rows());
        }
    }

    @Override
    public void close() {
        terminal.close();
    }
}
