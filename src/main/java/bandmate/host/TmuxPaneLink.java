package bandmate.host;

import bandmate.config.Settings;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links a pet's pane to tmux, which reports every change to its window. */
final class TmuxPaneLink implements PaneLink {
    /** The height that the pane was last given, and the window's height at the time. */
    private record Fit(int rows, int windowRows) {}

    private final TmuxLink tmux;
    private final String served;
    private @Nullable Fit fit;

    TmuxPaneLink(TmuxLink tmux, String served) {
        this.tmux = tmux;
        this.served = served;
    }

    @Override
    public boolean isServedPaneGone() {
        return tmux.hasAnswered()
                && tmux.window().filter(window -> window.has(served)).isEmpty();
    }

    @Override
    public Optional<Set<String>> followedPanes() {
        return tmux.window().map(window -> window.followedFrom(served));
    }

    @Override
    public void keepHeight(Settings settings, boolean hidden) {
        tmux.window().filter(any -> tmux.isVisible()).ifPresent(window -> {
            Fit wanted = new Fit(hidden ? PaneTerminal.LEAST_ROWS : window.petPaneRows(settings), window.rows());
            if (!wanted.equals(fit)) {
                fit = wanted;
                // The tty may still report the old size, so this does not compare with it.
                tmux.resizePane(wanted.rows());
            }
        });
    }

    /** Tmux gives it back only if it has not moved on, so nothing need wait. */
    @Override
    public void giveFocusBack(Runnable then) {
        tmux.giveFocusBack();
        then.run();
    }
}
