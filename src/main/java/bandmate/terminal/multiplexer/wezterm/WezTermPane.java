package bandmate.terminal.multiplexer.wezterm;

import bandmate.base.Problem;
import bandmate.base.process.Desktop;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drives WezTerm by {@code wezterm cli}. The band's pane is never resized, since WezTerm can resize only the pane that has the focus. */
record WezTermPane(String id, String number, String socket, Map<String, String> environment) implements SplitPane {
    /** WezTerm raises no window, and the system can raise only its frontmost. */
    @Override
    public Selection select(PaneProcess occupant) {
        if (!cli("activate-pane", List.of()).succeeded()) {
            return new Selection.Failed("WezTerm", advice());
        }
        Map<String, String> windows = windowsByPane();
        PaneVariables own = new PaneVariables(environment);
        boolean isInOurWindow = own.get("WEZTERM_UNIX_SOCKET").equals(socket)
                && windows.containsKey(number)
                && windows.get(number).equals(windows.get(own.get("WEZTERM_PANE")));
        if (isInOurWindow) {
            return new Selection.Shown();
        } else if (Set.copyOf(windows.values()).size() != 1) {
            return new Selection.Failed("one of WezTerm's windows", "");
        }
        return Desktop.activateMacApplication("WezTerm") ? new Selection.Shown() : new Selection.InWindow("WezTerm");
    }

    /** After its heading, each row of the list begins with the ids of a window, a tab and a pane. */
    private Map<String, String> windowsByPane() {
        return Pattern.compile("(?m)^ *(\\d+) +\\d+ +(\\d+) ")
                .matcher(cli(List.of("list")).output())
                .results()
                .collect(Collectors.toMap(row -> row.group(2), row -> row.group(1), (first, again) -> first));
    }

    @Override
    public String advice() {
        return Programs.isOnPath("wezterm") ? "" : "To jump there, put the wezterm command on your PATH.";
    }

    @Override
    public boolean showsPixels() {
        return true;
    }

    @Override
    public void openBand(BandLaunch launch) {
        List<String> options = new ArrayList<>(List.of("--bottom", "--cells", String.valueOf(launch.rows(true)), "--"));
        options.addAll(launch.program());
        Programs.Result result = cli("split-pane", options);
        if (!result.succeeded()) {
            throw new Problem("WezTerm says: " + result.lastLine());
        }
        cli("activate-pane", List.of());
    }

    private Programs.Result cli(String command, List<String> options) {
        return cli(Stream.concat(Stream.of(command, "--pane-id", number), options.stream())
                .toList());
    }

    private Programs.Result cli(List<String> words) {
        return Programs.run(
                socket.isEmpty()
                        ? List.of("wezterm", "cli")
                        : List.of("env", "WEZTERM_UNIX_SOCKET=" + socket, "wezterm", "cli"),
                words);
    }
}
