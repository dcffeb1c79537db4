package bandmate.band;

import bandmate.picture.CellSize;
import bandmate.terminal.Ansi;
import bandmate.terminal.Canvas;
import bandmate.terminal.Graphics;
import bandmate.terminal.OtherTty;
import bandmate.terminal.Pen;
import bandmate.terminal.Protocol;
import bandmate.terminal.Tmux;
import bandmate.terminal.TmuxView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps a band that is inside tmux informed of where its pane is, and clears up the images that tmux cannot. */
final class TmuxLink {
    private static final long CONFIRM_NANOS = Duration.ofSeconds(3).toNanos();
    private static final long REPAINT_NANOS = Duration.ofSeconds(6).toNanos();

    private final Tmux tmux;
    private final Optional<String> served;
    private Optional<TmuxView> view = Optional.empty();
    private List<TmuxView.Client> paintedOn = List.of();
    private String fittedTo = "";
    private long lookedAt;
    private boolean unconfirmed;
    private boolean flooded;
    private boolean everVisible;
    private long repaintedAt = System.nanoTime();

    /** {@code served} is the pane that ours was opened for, if it was. */
    TmuxLink(Tmux tmux, Optional<String> served) {
        this.tmux = tmux;
        this.served = served;
    }

    void open() {
        tmux.watch();
        look();
    }

    /** Returns whether anything that matters to the picture has changed. */
    boolean look() {
        Optional<TmuxView> before = view;
        view = tmux.lookAndKeepWatching();
        lookedAt = System.nanoTime();
        unconfirmed = false;
        everVisible |= isVisible();
        flooded = before.isPresent()
                && view.filter(now -> now.hasDiscardedSince(before.get())).isPresent();
        return !view.equals(before);
    }

    /**
     * Makes up for what tmux does to passthrough. It paints over images that it does not know of, so those are drawn
     * again now and then. It drops output in a flood, so what kitty is sent only once has to be confirmed.
     */
    void insure(Canvas canvas, Pen pen) {
        Protocol protocol = canvas.graphics().protocol();
        unconfirmed |= pen.hasCommands() || protocol == Protocol.KITTY;
        if (protocol.isPaintedOver() && System.nanoTime() - repaintedAt > REPAINT_NANOS) {
            repaintedAt = System.nanoTime();
            canvas.drawAgain(pen);
        }
    }

    boolean wantsALook() {
        return unconfirmed && System.nanoTime() - lookedAt > CONFIRM_NANOS;
    }

    boolean ownsPane() {
        return served.isPresent();
    }

    boolean isOrphaned() {
        return served.isPresent()
                && view.filter(seen -> seen.panes().containsKey(served.get())).isEmpty();
    }

    /** Whether no client has shown the pane yet, so that whoever reads it is a script. */
    boolean isUnattended() {
        return !everVisible;
    }

    /** A tmux that cannot be asked still shows text. */
    boolean isVisible() {
        return view.map(TmuxView::isVisible).orElse(true);
    }

    Graphics graphics(Optional<Protocol> forced, OptionalInt background) {
        return view.map(seen -> seen.graphics(forced, background))
                .orElse(new Graphics(Protocol.BLOCKS, CellSize.ASSUMED, background, true));
    }

    /** Where a band that begins on this row of the pane is on the real screen. */
    Pen.Origin originOf(int topRow) {
        Pen.Origin pane = view.map(TmuxView::origin).orElse(new Pen.Origin(0, 0));
        flooded = false;
        paintedOn = view.map(TmuxView::viewers).orElse(List.of());
        return new Pen.Origin(pane.row() + topRow, pane.column());
    }

    Set<String> followedPanes() {
        return served.flatMap(pane -> view.map(seen -> seen.followedFrom(pane))).orElse(List.of()).stream()
                .map(tmux::qualified)
                .collect(Collectors.toSet());
    }

    /** Tmux shares a window's change of height among its panes. A height that the user has dragged is left alone. */
    void keepHeight(int rows, int actualRows) {
        String wanted = rows + " of " + view.map(TmuxView::windowRows).orElse(0);
        if (ownsPane() && isVisible() && !wanted.equals(fittedTo)) {
            fittedTo = wanted;
            if (rows != actualRows) {
                tmux.resizeOwnPane(rows);
            }
        }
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
                commands.forEach(new OtherTty(Path.of(client.tty()))::write);
                if (protocol.isPaintedOver()) {
                    tmux.redraw(client.tty());
                }
            }
        }
        return "";
    }

    void close() {
        tmux.stopWatching();
    }
}
