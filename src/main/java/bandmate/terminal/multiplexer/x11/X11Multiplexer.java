package bandmate.terminal.multiplexer.x11;

import bandmate.base.process.ProcessTree;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane is a terminal's whole window, and its id is {@code x11:WINDOW:DISPLAY}. */
public record X11Multiplexer() implements Multiplexer {
    private static final Pattern ID = Pattern.compile("x11:([1-9]\\d{0,9}):(.+)");

    /** A terminal that is started from inside tmux keeps tmux's name, and sets {@code WINDOWID} anew. */
    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.allowsProgram("tmux")
                ? paneWithId("x11:" + variables.get("WINDOWID") + ":" + variables.get("DISPLAY"))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? Optional.of(new X11Window(Long.parseLong(parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    /** For a terminal that does not name its window: that of its process, if it has only one. */
    public static Optional<Pane> windowAround(PaneProcess occupant) {
        return ownerOf(occupant)
                .filter(owner -> owner.windows().size() == 1)
                .map(owner -> new X11Window(owner.windows().get(0), displayOf(occupant)));
    }

    /** The nearest ancestor that has a window. */
    public static Optional<Long> windowOwnerOf(PaneProcess occupant) {
        return ownerOf(occupant).map(WindowManager.Owner::pid);
    }

    private static Optional<WindowManager.Owner> ownerOf(PaneProcess occupant) {
        return displayOf(occupant).isEmpty()
                ? Optional.empty()
                : new WindowManager(displayOf(occupant), occupant).ownerAmong(occupant.lineage());
    }

    /** Where its own variables are hidden, those of the nearest ancestor that can be read stand in. */
    private static String displayOf(PaneProcess occupant) {
        Map<String, String> variables = occupant.variables();
        if (variables.isEmpty()) {
            variables = ProcessTree.variablesOf(occupant.lineage()).stream()
                    .filter(readable -> !readable.isEmpty())
                    .findFirst()
                    .orElse(Map.of());
        }
        return variables.getOrDefault("DISPLAY", "");
    }
}
