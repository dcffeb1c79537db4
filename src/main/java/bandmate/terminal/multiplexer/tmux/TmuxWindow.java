package bandmate.terminal.multiplexer.tmux;

import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Protocol;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What tmux reported about the window around one pane, with ids that are unique among servers. */
public final class TmuxWindow {
    private final TmuxView view;

    /** Maps each pane to the pane that it serves if it is a band's, and otherwise to an empty string. */
    private final Map<String, String> panes = new HashMap<>();

    TmuxWindow(PaneId pane, TmuxView view) {
        this.view = view;
        view.panes()
                .forEach((local, served) -> panes.put(
                        pane.sibling(local).qualified(),
                        served.isEmpty() ? "" : pane.sibling(served).qualified()));
    }

    public boolean has(String pane) {
        return panes.containsKey(pane);
    }

    /** The band's pane that serves this pane, or this pane if it is itself a band's. */
    Optional<String> bandPaneFor(String pane) {
        return panes.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pane)
                        || (entry.getKey().equals(pane) && !entry.getValue().isEmpty()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The panes that a band follows: the one that it serves, and every other that has no band of its own. */
    public Set<String> followedFrom(String served) {
        return panes.keySet().stream()
                .filter(pane -> pane.equals(served) || bandPaneFor(pane).isEmpty())
                .collect(Collectors.toSet());
    }

    boolean isFollowed() {
        return view.followed();
    }

    public int rows() {
        return view.windowRows();
    }

    boolean showsPixels() {
        return view.capabilities(Overrides.NONE).protocol() != Protocol.BLOCKS;
    }

    public int bandPaneRows(Optional<Integer> wantedRows, Overrides overrides) {
        Capabilities terminal = view.capabilities(overrides);
        int band = wantedRows.orElse(terminal.cell().defaultRows());
        return BandLaunch.rowsFor(band + view.spareRows(terminal.protocol()), rows());
    }
}
