package bandmate.terminal.tmux;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.CellSize;
import bandmate.scene.Glyphs;
import bandmate.terminal.Capabilities;
import bandmate.terminal.ColourDepth;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.Overrides;
import bandmate.terminal.Protocol;
import bandmate.terminal.WindowSize;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How our pane stands in tmux at one moment.
 *
 * @param origin the pane's top left cell on the real screen
 * @param atScreensFoot whether the pane's last row is the last of the real screen
 * @param covered whether a zoom or one of tmux's modes hides the pane
 * @param panned whether a client is smaller than the window, and shows only part of it
 * @param panes each pane of the window, and the pane that it serves if it is a pet's, or else an empty string
 * @param viewers the clients that show the window
 * @param attached the terminal devices of all clients, whatever they show
 */
public record TmuxView(
        String version,
        PaneOrigin origin,
        int windowRows,
        boolean atScreensFoot,
        boolean covered,
        boolean panned,
        boolean passthrough,
        boolean focusEvents,
        Map<String, String> panes,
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

    /** Passthrough reaches every viewer alike, so viewers that differ all get text. Tmux may not know the newer glyphs. */
    public Capabilities capabilities(Overrides overrides, OptionalInt background) {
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
                background,
                ColourDepth.TRUE);
    }

    /** The rows for a pet's pane, which never takes more than a third of its window. */
    public int paneRows(Settings settings) {
        Capabilities terminal = capabilities(Overrides.in(settings), OptionalInt.empty());
        int wanted = settings.find(Setting.ROWS).orElse(terminal.cell().usualRows()) + spareRows(terminal.protocol());
        return Math.max(1, Math.min(wanted, windowRows / 3));
    }

    /** An image that touches the screen's last row scrolls it. */
    public int spareRows(Protocol protocol) {
        return atScreensFoot && protocol.isPaintedOver() ? 1 : 0;
    }

    /** The pane of the pet that serves this pane, or this pane if it is itself a pet's. */
    public Optional<String> petPaneFor(String pane) {
        return panes.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pane)
                        || (entry.getKey().equals(pane) && !entry.getValue().isEmpty()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The panes that a pet follows: the one that it serves, and the rest of the window that has no pet of its own. */
    public List<String> followedFrom(String served) {
        return panes.keySet().stream()
                .filter(pane -> pane.equals(served) || petPaneFor(pane).isEmpty())
                .toList();
    }
}
