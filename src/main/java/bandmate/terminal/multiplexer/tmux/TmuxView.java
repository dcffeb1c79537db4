package bandmate.terminal.multiplexer.tmux;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.ColourDepth;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.PaneOrigin;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.WindowSize;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A snapshot of what tmux knows about one pane.
 *
 * @param origin the pane's top left cell on the real screen
 * @param atScreenBottom whether the pane's last row is the last of the real screen
 * @param covered whether a zoom or one of tmux's modes hides the pane
 * @param panned whether a client is smaller than the window, and shows only part of it
 * @param panes each pane of the window, and the pane that it serves if it is a band's, or else an empty string
 * @param followed whether the window has a band that follows the user, or its spare pane
 * @param viewers the clients that show the window
 * @param attached the terminal devices of all clients, whatever they show
 */
public record TmuxView(
        String version,
        PaneOrigin origin,
        int windowRows,
        boolean atScreenBottom,
        boolean covered,
        boolean panned,
        boolean passthrough,
        boolean focusEvents,
        Map<String, String> panes,
        boolean followed,
        List<Client> viewers,
        Set<String> attached) {

    /**
     * A real terminal. {@code discarded} changes whenever tmux, flooded, has thrown away output that was meant for it.
     */
    public record Client(String tty, String name, WindowSize window, Protocol protocol, String discarded) {
        public Optional<CellSize> cell() {
            return window.cellFor(protocol);
        }
    }

    public boolean isVisible() {
        return !covered && !viewers.isEmpty();
    }

    public boolean hasDiscardedSince(TmuxView earlier) {
        return viewers.stream()
                .anyMatch(now -> earlier.viewers.stream()
                        .anyMatch(then -> then.tty().equals(now.tty())
                                && !then.discarded().equals(now.discarded())));
    }

    /**
     * Passthrough goes to every viewer, so all get text if they differ. Tmux may not know the newer glyphs. The background
     * is left unknown, since tmux remembers a colour that the terminal may have changed.
     */
    public Capabilities capabilities(Overrides overrides) {
        Optional<Client> first = viewers.stream().findFirst();
        boolean alike = viewers.stream()
                        .map(viewer -> List.of(viewer.protocol(), viewer.cell()))
                        .distinct()
                        .count()
                == 1;
        Protocol protocol = overrides
                .protocol()
                .orElse(alike && !panned ? first.orElseThrow().protocol() : Protocol.BLOCKS);
        return new Capabilities(
                protocol,
                KnownTerminal.named(first.map(Client::name).orElse("")),
                first.flatMap(client -> client.window().cellFor(protocol)).orElse(CellSize.ASSUMED),
                overrides.glyphs().orElse(Glyphs.QUADRANTS),
                OptionalInt.empty(),
                ColourDepth.TRUE);
    }

    /** An image that touches the screen's last row scrolls it. */
    public int spareRows(Protocol protocol) {
        return atScreenBottom && protocol.isPaintedOver() ? 1 : 0;
    }
}
