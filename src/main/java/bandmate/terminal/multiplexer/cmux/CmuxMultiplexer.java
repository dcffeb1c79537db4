package bandmate.terminal.multiplexer.cmux;

import bandmate.base.process.Desktop;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import bandmate.terminal.pane.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane is what cmux calls a surface. Its id is {@code cmux:SURFACE:WORKSPACE:SOCKET}. */
public record CmuxMultiplexer() implements Multiplexer {
    private static final Pattern ID = Pattern.compile("cmux:(\\w[\\w-]*):(\\w[\\w-]*|):(.*)");

    /** It is built on Ghostty, and gives that as its program. */
    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.allowsProgram("ghostty")
                ? paneWithId(String.join(
                        ":",
                        "cmux",
                        variables.get("CMUX_SURFACE_ID"),
                        variables.get("CMUX_WORKSPACE_ID"),
                        variables.get("CMUX_SOCKET_PATH")))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? Optional.of(new Surface(id, parts.group(1), parts.group(2), parts.group(3)))
                : Optional.empty();
    }

    private record Surface(String id, String surface, String workspace, String socket) implements Pane {
        /** Without the workspace, cmux would look for the surface in ours. */
        @Override
        public Selection select(PaneProcess occupant) {
            List<String> command =
                    new ArrayList<>(socket.isEmpty() ? List.of() : List.of("env", "CMUX_SOCKET_PATH=" + socket));
            command.addAll(List.of("cmux", "focus-panel", "--panel", surface));
            command.addAll(workspace.isEmpty() ? List.of() : List.of("--workspace", workspace));
            if (!Programs.run(command).succeeded()) {
                return new Selection.Failed(
                        "cmux", "By default, cmux allows a jump only from one of its own terminals.");
            }
            Desktop.activateMacApplication("cmux");
            return new Selection.Shown();
        }
    }
}
