package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.base.concurrent.Worker;
import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.pane.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Finds the outcomes that the user has seen in their agents' own terminals. It follows the multiplexer's focus and that
 * of the band's host. The loop calls its methods, and they do their work on its own queue.
 */
final class SeenDetector {
    /** While an outcome has the focus, this is how often we check for typing and for a visit that has lasted. */
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);

    /** Stands for the host's terminal, which may be in no pane. */
    private static final String HOST = "host";

    /** {@code isHosts} is true for the agent that draws the band. */
    record Outcome(Agent agent, boolean isHosts) {}

    private final FocusWatcher watcher;
    private final Worker worker;
    private final InstantSource clock;
    private final Consumer<Agent> onSeen;
    private final Visits inPanes = new Visits();
    private final Visits inHost = new Visits();
    private final List<Outcome> unseen = new ArrayList<>();
    private Instant lastHostInput = Instant.EPOCH;

    /** The listener is called on the loop. */
    SeenDetector(FocusWatcher watcher, Worker worker, InstantSource clock, Consumer<Agent> onSeen) {
        this.watcher = watcher;
        this.worker = worker;
        this.clock = clock;
        this.onSeen = onSeen;
    }

    void start() {
        worker.execute(() -> watcher.start(viewers -> worker.execute(() -> updatePanes(viewers))));
    }

    private void updatePanes(List<Viewer> viewers) {
        markSeenIn(
                inPanes.update(viewers, clock.instant()),
                outcome -> outcome.agent().location().pane());
        check();
    }

    void setOutcomes(List<Outcome> outcomes) {
        worker.execute(() -> {
            unseen.clear();
            unseen.addAll(outcomes);
            check();
        });
    }

    void setHostFocus(boolean focused) {
        worker.execute(() -> updateHost(focused));
    }

    /** Typing shows that the host has the focus, even where it cannot tell us that. */
    void noteHostInput() {
        worker.execute(() -> {
            lastHostInput = clock.instant();
            updateHost(true);
        });
    }

    private void updateHost(boolean focused) {
        Viewer host = new Viewer(HOST, focused ? HOST : "", lastHostInput);
        markSeenIn(inHost.update(List.of(host), clock.instant()), SeenDetector::hostPaneOf);
        check();
    }

    private static String hostPaneOf(Outcome outcome) {
        return outcome.isHosts() ? HOST : "";
    }

    private void markSeenIn(Set<String> panes, Function<Outcome, String> paneOf) {
        for (Outcome outcome : List.copyOf(unseen)) {
            String pane = paneOf.apply(outcome);
            if (!pane.isEmpty() && panes.contains(pane)) {
                markSeen(outcome);
            }
        }
    }

    private void markSeen(Outcome outcome) {
        unseen.remove(outcome);
        worker.post(() -> onSeen.accept(outcome.agent()));
    }

    private void check() {
        Instant now = clock.instant();
        boolean anyHasFocus = false;
        for (Outcome outcome : List.copyOf(unseen)) {
            String pane = outcome.agent().location().pane();
            Instant since = outcome.agent().since();
            if (inPanes.hasLookedSince(pane, since, now) || inHost.hasLookedSince(hostPaneOf(outcome), since, now)) {
                markSeen(outcome);
            } else {
                anyHasFocus |= inPanes.hasFocus(pane) || inHost.hasFocus(hostPaneOf(outcome));
            }
        }
        if (anyHasFocus) {
            worker.schedule(CHECK_INTERVAL, () -> {
                watcher.refresh();
                check();
            });
        }
    }

    void stop(boolean isLastBand, Duration timeout) {
        worker.execute(() -> {
            unseen.clear();
            watcher.stop(isLastBand);
        });
        worker.finish(timeout);
    }
}
