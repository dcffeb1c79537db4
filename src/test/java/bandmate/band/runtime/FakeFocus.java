package bandmate.band.runtime;

import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.pane.Viewer;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** A multiplexer with one viewer. As in tmux, a move is reported at once, and typing only when asked for. */
final class FakeFocus implements FocusWatcher {
    int refreshes;
    private Consumer<List<Viewer>> listener;
    private String pane;
    private Instant lastInput = Instant.EPOCH;

    /** An empty pane means that the terminal has lost the focus. */
    void moveTo(String next) {
        pane = next;
        report();
    }

    void detach() {
        pane = null;
        report();
    }

    void typeAt(Instant now) {
        lastInput = now;
    }

    private void report() {
        listener.accept(pane == null ? List.of() : List.of(new Viewer("tty", pane, lastInput)));
    }

    @Override
    public void start(Consumer<List<Viewer>> onChange) {
        listener = onChange;
    }

    @Override
    public void refresh() {
        refreshes++;
        report();
    }

    @Override
    public void stop(boolean isLastBand) {}
}
