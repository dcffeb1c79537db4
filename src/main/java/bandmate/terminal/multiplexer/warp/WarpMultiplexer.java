package bandmate.terminal.multiplexer.warp;

import bandmate.base.process.Desktop;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import bandmate.terminal.pane.Selection;
import java.util.Map;
import java.util.Optional;

/** A pane's id is {@code warp:LINK}. Opening the link brings the pane to the front. */
public record WarpMultiplexer() implements Multiplexer {
    private static final String PREFIX = "warp:";

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.allowsProgram("WarpTerminal")
                ? paneWithId(PREFIX + variables.get("WARP_FOCUS_URL"))
                : Optional.empty();
    }

    /** Any other kind of link could start a program, and is not opened. */
    @Override
    public Optional<Pane> paneWithId(String id) {
        return id.matches(PREFIX + "warp[a-z]*://session/[\\w-]+") ? Optional.of(new Session(id)) : Optional.empty();
    }

    private record Session(String id) implements Pane {
        @Override
        public Selection select(PaneProcess occupant) {
            String opener = Desktop.isMac() || !Programs.isOnPath("xdg-open") ? "open" : "xdg-open";
            return Programs.ask(opener, id.substring(PREFIX.length())).isPresent()
                    ? new Selection.Shown()
                    : new Selection.Failed("Warp", "");
        }
    }
}
