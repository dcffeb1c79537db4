package bandmate.multiplexer.tmux;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.multiplexer.PetLaunch;
import bandmate.terminal.Capabilities;
import bandmate.terminal.Overrides;
import bandmate.terminal.Protocol;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What tmux reported about the window around one pane, with ids that are unique among servers. */
public final class TmuxWindow {
    private final TmuxView view;

    /** Maps each pane to the pane that it serves if it is a pet's, and otherwise to an empty string. */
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

    /** The pet's pane that serves this pane, or this pane if it is itself a pet's. */
    Optional<String> petPaneFor(String pane) {
        return panes.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pane)
                        || (entry.getKey().equals(pane) && !entry.getValue().isEmpty()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The panes that a pet follows: the one that it serves, and every other that has no pet of its own. */
    public Set<String> followedFrom(String served) {
        return panes.keySet().stream()
                .filter(pane -> pane.equals(served) || petPaneFor(pane).isEmpty())
                .collect(Collectors.toSet());
    }

    public int rows() {
        return view.windowRows();
    }

    boolean showsPixels() {
        return view.capabilities(Overrides.NONE).protocol() != Protocol.BLOCKS;
    }

    public int petPaneRows(Settings settings) {
        Capabilities terminal = view.capabilities(Overrides.in(settings));
        int band = settings.find(Setting.ROWS).orElse(terminal.cell().defaultRows());
        return PetLaunch.rowsFor(band + view.spareRows(terminal.protocol()), rows());
    }
}
