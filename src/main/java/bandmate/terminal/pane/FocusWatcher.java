package bandmate.terminal.pane;

import java.util.List;
import java.util.function.Consumer;

/** Reports which pane each viewer has in focus. Every method may run a program. */
public interface FocusWatcher {
    /** For where the focus cannot be known. */
    FocusWatcher NONE = new FocusWatcher() {
        @Override
        public void start(Consumer<List<Viewer>> listener) {}

        @Override
        public void refresh() {}

        @Override
        public void stop(boolean isLastBand) {}
    };

    /** The listener is called on any thread, with all the viewers: once at the start, and whenever the focus moves. */
    void start(Consumer<List<Viewer>> listener);

    /** Calls the listener if the user may have typed since it was last called. Typing is not reported otherwise. */
    void refresh();

    /** The last band also removes what all bands share. */
    void stop(boolean isLastBand);
}
