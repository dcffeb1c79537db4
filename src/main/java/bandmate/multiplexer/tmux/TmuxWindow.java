package bandmate.multiplexer.tmux;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.multiplexer.Window;
import bandmate.terminal.Capabilities;
import bandmate.terminal.Overrides;
import bandmate.terminal.Protocol;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** What tmux reported about the window of {@code pane}, with ids that are unique among servers. */
record TmuxWindow(PaneId pane, TmuxView view) implements Window {
    @Override
    public Map<String, String> panes() {
        return view.panes().entrySet().stream()
                .collect(Collectors.toMap(entry -> qualified(entry.getKey()), entry -> qualified(entry.getValue())));
    }

    private String qualified(String local) {
        return local.isEmpty() ? "" : pane.sibling(local).qualified();
    }

    @Override
    public int rows() {
        return view.windowRows();
    }

    @Override
    public boolean showsPixels() {
        return view.capabilities(Overrides.NONE, OptionalInt.empty()).protocol() != Protocol.BLOCKS;
    }

    /** Never more than a third of the window. */
    @Override
    public int petPaneRows(Settings settings) {
        Capabilities terminal = view.capabilities(Overrides.in(settings), OptionalInt.empty());
        int band = settings.find(Setting.ROWS).orElse(terminal.cell().defaultRows());
        return Math.max(1, Math.min(band + view.spareRows(terminal.protocol()), rows() / 3));
    }
}
