package bandmate.band.host.terminal;

import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.Polling;
import bandmate.base.concurrent.TaskQueue;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Settings;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.tty.OtherTty;
import bandmate.terminal.tty.Tty;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Links a pet's pane to a multiplexer that reports nothing. It watches the served pane's process and tty, which runs no program. */
final class PolledPaneLink implements PaneLink {
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);

    /** The two panes hear of a resize one after the other. */
    private static final Duration SETTLING_TIME = Duration.ofMillis(150);

    private static final Duration RESIZE_TIMEOUT = Duration.ofMillis(500);

    /** A multiplexer rounds each resize, so it may take several to reach a height. */
    private static final int MOST_RESIZES = 5;

    private final Optional<Pane> own;
    private final Optional<Long> servedPid;
    private final SplitPane served;
    private final Tty tty;
    private final Function<Settings, Integer> bandRows;
    private final Wakeup wakeup;
    private final TaskQueue queue = Background.queue("pane");
    private volatile boolean gone;
    private volatile int wantedRows;
    private int seenRows;

    // These belong to the queue.
    private Optional<ProcessHandle> servedProcess = Optional.empty();
    private Optional<OtherTty> servedTty = Optional.empty();
    private int fittedRows;
    private int fittedSharedRows;

    /** With no {@code servedPid}, the pane cannot tell when the served one closes. */
    PolledPaneLink(
            Optional<Pane> own,
            SplitPane served,
            Optional<Long> servedPid,
            Tty tty,
            Function<Settings, Integer> bandRows,
            Wakeup wakeup) {
        this.own = own;
        this.servedPid = servedPid;
        this.served = served;
        this.tty = tty;
        this.bandRows = bandRows;
        this.wakeup = wakeup;
        queue.execute(this::findServedProcess);
    }

    private void findServedProcess() {
        servedProcess = servedPid.flatMap(ProcessHandle::of);
        servedTty = servedProcess.flatMap(process -> OtherTty.of(process.pid()));
    }

    @Override
    public boolean isServedPaneGone() {
        return gone;
    }

    @Override
    public Optional<Set<String>> followedPanes() {
        return Optional.of(Set.of(served.id()));
    }

    @Override
    public void keepHeight(Settings settings, boolean hidden) {
        int wanted = hidden ? PaneTerminal.LEAST_ROWS : bandRows.apply(settings);
        int rows = tty.size().rows();
        if (wanted != wantedRows || rows != seenRows) {
            wantedRows = wanted;
            seenRows = rows;
            queue.schedule(SETTLING_TIME, this::check);
        }
    }

    private void check() {
        if (servedPid.isPresent()
                && servedProcess.filter(ProcessHandle::isAlive).isEmpty()) {
            gone = true;
            wakeup.ring();
            return;
        }
        queue.schedule(CHECK_INTERVAL, this::check);
        // Dragging the line between the panes keeps the sum of their heights, give or take a row that is rounded off.
        int wanted = wantedRows;
        Optional<Integer> shared = sharedRows();
        if (wanted != fittedRows
                || shared.filter(rows -> Math.abs(rows - fittedSharedRows) > 1).isPresent()) {
            resizeTo(shared.map(rows -> BandLaunch.rowsFor(wanted, rows)).orElse(wanted));
            fittedRows = wanted;
            fittedSharedRows = sharedRows().orElse(0);
        }
    }

    private Optional<Integer> sharedRows() {
        return servedTty
                .flatMap(OtherTty::size)
                .map(size -> size.rows() + tty.size().rows());
    }

    private void resizeTo(int rows) {
        for (int tries = 0;
                tries < MOST_RESIZES && own.isPresent() && tty.size().rows() != rows;
                tries++) {
            int before = tty.size().rows();
            served.resizeBand(own.get(), rows - before);
            if (!Polling.until(RESIZE_TIMEOUT, () -> tty.size().rows() != before)) {
                return;
            }
        }
    }

    /** A jump that the click asks for has to come after this, or the focus would be taken from its target. */
    @Override
    public void giveFocusBack(Runnable then) {
        queue.execute(() -> {
            served.select(PaneProcess.UNKNOWN);
            then.run();
        });
    }

    @Override
    public void close() {
        own.ifPresent(served::removeBandPane);
    }
}
