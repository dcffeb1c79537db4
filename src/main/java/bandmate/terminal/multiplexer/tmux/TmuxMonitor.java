package bandmate.terminal.multiplexer.tmux;

import bandmate.base.concurrent.Background;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs tmux on a thread of its own, in order, so that a slow server never holds up a picture or a key. */
public final class TmuxMonitor {
    private final Tmux tmux;
    private final Executor worker = Background.queue("tmux");
    private final Runnable onProgress;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicBoolean lookQueued = new AtomicBoolean();
    private volatile Optional<TmuxView> view = Optional.empty();
    private volatile Optional<Set<String>> followedPanes = Optional.empty();
    private final PopupDetector popups;
    private volatile boolean answered;
    private volatile boolean watchesOverlays;
    private volatile boolean hasOverlay;

    /** {@code onProgress} is called on that thread, each time that tmux has answered. */
    public TmuxMonitor(Tmux tmux, Runnable onProgress) {
        this.tmux = tmux;
        this.popups = tmux.popupDetector();
        this.onProgress = onProgress;
    }

    public void open() {
        change(tmux::watch);
        look();
    }

    /** Asks tmux again, because the pane may have moved or been hidden. */
    public void look() {
        if (lookQueued.compareAndSet(false, true)) {
            change(() -> {
                lookQueued.set(false);
                refresh();
            });
        }
    }

    /** Asks tmux again as a routine check, which does not hold up drawing. */
    public void confirm() {
        worker.execute(() -> {
            refresh();
            onProgress.run();
        });
    }

    /** Keeps the last view if a busy server fails to answer. */
    private void refresh() {
        tmux.followUser().ifPresent(panes -> followedPanes = Optional.of(panes));
        Optional<TmuxView> before = view;
        view = tmux.lookAndKeepWatching().or(() -> before);
        hasOverlay = watchesOverlays
                && view.stream().flatMap(seen -> seen.viewers().stream()).anyMatch(Tmux::hasOverlay);
        answered = true;
    }

    /** For a caller that is about to draw over whatever is on the screen. Tmux is asked if a popup may have opened since the last call. */
    public void checkOverlays() {
        if (popups.mayHaveOpened() || !watchesOverlays) {
            watchesOverlays = true;
            look();
        }
    }

    /** Whether a viewer has a popup or a menu open. Tmux does not say where. */
    public boolean hasOverlay() {
        return hasOverlay;
    }

    /** Queues work that may change the screen. */
    public void change(Runnable work) {
        unfinished.incrementAndGet();
        worker.execute(() -> {
            work.run();
            unfinished.decrementAndGet();
            onProgress.run();
        });
    }

    /** Until this is true, an image might land in the wrong place or be wiped. Call it before {@link #view}. */
    public boolean isSettled() {
        return unfinished.get() == 0;
    }

    /** Whether the first query has finished, successfully or not. */
    public boolean hasAnswered() {
        return answered;
    }

    public Optional<TmuxView> view() {
        return view;
    }

    /** The panes that a band serves if it follows the user. Empty for any other band. */
    public Optional<Set<String>> followedPanes() {
        return followedPanes;
    }

    public void await(Duration timeout) {
        Background.finish(worker, timeout);
    }
}
