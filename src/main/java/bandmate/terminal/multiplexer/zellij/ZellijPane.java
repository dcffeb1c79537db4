package bandmate.terminal.multiplexer.zellij;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.concurrent.Polling;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A pane of a zellij session.
 *
 * @param name as zellij spells it, such as {@code terminal_3}
 * @param isInside whether we run in the same session
 */
record ZellijPane(String id, String name, String session, boolean isInside) implements SplitPane {
    private static final int FRAME_ROWS = 2;

    private static final Duration SPLIT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration RESIZE_TIMEOUT = Duration.ofMillis(300);

    @Override
    public Selection select(PaneProcess occupant) {
        String place = "zellij session " + PlainText.of(session);
        ZellijSession zellij = new ZellijSession(session, occupant);
        Optional<List<String>> focused = zellij.focusedPanes();
        if (focused.filter(List::isEmpty).isPresent()) {
            return new Selection.Failed(place + ", to which no terminal is attached", "");
        } else if (focused.isEmpty()) {
            return new Selection.Failed("a zellij session that has been renamed or cannot be reached", "");
        } else if (!zellij.focus(name)) {
            return new Selection.Failed(place, "");
        }
        List<Selection.Client> clients = zellij.clientProcesses().stream()
                .map(pid -> new Selection.Client(pid, isInside, () -> {}))
                .toList();
        if (clients.isEmpty()) {
            return isInside ? new Selection.Shown() : new Selection.Failed(place, "");
        }
        return new Selection.ThroughClients(place, clients);
    }

    @Override
    public boolean showsPixels() {
        return false;
    }

    /** Zellij splits and resizes only the pane that has the focus, and by 5% of the tab at a time. So the band's height is set only now. */
    @Override
    public void openBand(BandLaunch launch) {
        ZellijSession zellij = new ZellijSession(session, PaneProcess.UNKNOWN);
        String before = zellij.focusedPanes()
                .flatMap(panes -> panes.stream().findFirst())
                .orElseThrow(() -> new Problem("zellij does not answer; is its program on PATH?"));
        int shared = launch.servedRows();
        int servedRowsWanted = shared - launch.rows(false) - FRAME_ROWS;
        zellij.focus(name);
        boolean isSplit = false;
        for (int attempt = 0; attempt < ZellijSession.ATTEMPTS && !isSplit && !hasBand(); attempt++) {
            zellij.runBelow(launch.program());
            isSplit = Polling.until(SPLIT_TIMEOUT, () -> launch.servedRows() != shared)
                    || launch.servedTty().isEmpty();
        }
        if (!isSplit) {
            closeBand();
            throw new Problem("zellij did not split this pane. It cannot split one that floats or is very low");
        }
        int served = launch.servedRows();
        for (int misses = 0; served < servedRowsWanted && misses < 2; ) {
            zellij.act("resize", "decrease", "up");
            int latest = awaitChange(served, launch);
            misses += latest > served ? 0 : 1;
            served = latest;
        }
        if (served > servedRowsWanted && served < shared) {
            zellij.act("resize", "increase", "up");
        }
        zellij.act("move-focus", "up");
        zellij.focus(before);
    }

    /** Returns the served pane's new height, or the old one if it does not change in time. */
    private static int awaitChange(int rows, BandLaunch launch) {
        Polling.until(RESIZE_TIMEOUT, () -> launch.servedRows() != rows);
        return launch.servedRows();
    }
}
