package bandmate.terminal.multiplexer.wezterm;

import bandmate.base.Problem;
import bandmate.base.process.Desktop;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.util.ArrayList;
import java.util.List;

/** Drives WezTerm by {@code wezterm cli}. */
record WezTermPane(String id, String number, String socket) implements SplitPane {
    /** WezTerm does not raise the window itself. */
    @Override
    public Selection select(PaneProcess occupant) {
        if (!cli("activate-pane", List.of()).succeeded()) {
            return new Selection.Failed("WezTerm", advice());
        }
        return Desktop.activateMacApplication("WezTerm") ? new Selection.Shown() : new Selection.InWindow();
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

    /** The direction is the one in which the line between the two panes moves. */
    @Override
    public void resizeBand(Pane band, int moreRows) {
        cli("adjust-pane-size", List.of("--amount", String.valueOf(Math.abs(moreRows)), moreRows > 0 ? "Up" : "Down"));
    }

    private Programs.Result cli(String command, List<String> options) {
        List<String> program =
                new ArrayList<>(socket.isEmpty() ? List.of() : List.of("env", "WEZTERM_UNIX_SOCKET=" + socket));
        program.addAll(List.of("wezterm", "cli", command, "--pane-id", number));
        return Programs.run(program, options);
    }
}
