package bandmate.band.host.terminal;

import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.tmux.TmuxWindow;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links a pet's pane to tmux, which reports every change to its window. */
final class TmuxPaneLink implements PaneLink {
    /** The height that the pane was last given, and the window's height at the time. */
    private record Fit(int rows, int windowRows) {}

    /** All that the pane's height depends on. It is the same for nearly every frame. */
    private record Conditions(TmuxWindow window, Settings settings, boolean hidden) {}

    private final TmuxLink tmux;
    private final String served;
    private @Nullable Fit fit;
    private @Nullable Conditions fittedFor;
    private Optional<TmuxWindow> followedIn = Optional.empty();
    private Optional<Set<String>> followed = Optional.empty();

    TmuxPaneLink(TmuxLink tmux, String served) {
        this.tmux = tmux;
        this.served = served;
    }

    @Override
    public boolean isServedPaneGone() {
        return tmux.hasAnswered()
                && tmux.followedPanes()
                        .map(Set::isEmpty)
                        .orElseGet(() -> tmux.window()
                                .filter(window -> window.has(served))
                                .isEmpty());
    }

    @Override
    public Optional<Set<String>> followedPanes() {
        if (!tmux.window().equals(followedIn)) {
            followedIn = tmux.window();
            followed = followedIn.map(window -> window.followedFrom(served));
        }
        return tmux.followedPanes().or(() -> followed);
    }

    @Override
    public void keepHeight(Settings settings, boolean hidden) {
        Conditions now = tmux.window()
                .map(window -> new Conditions(window, settings, hidden))
                .orElse(null);
        if (now == null || now.equals(fittedFor) || !tmux.isVisible()) {
            return;
        }
        fittedFor = now;
        Fit wanted = new Fit(
                hidden
                        ? PaneTerminal.LEAST_ROWS
                        : now.window().bandPaneRows(settings.find(Setting.ROWS), settings.overrides()),
                now.window().rows());
        if (!wanted.equals(fit)) {
            fit = wanted;
            // The tty may still report the old size, so this does not compare with it.
            tmux.resizePane(wanted.rows());
        }
    }

    /** Tmux gives it back only if it has not moved on, so nothing need wait. */
    @Override
    public void giveFocusBack(Runnable then) {
        tmux.giveFocusBack();
        then.run();
    }
}
