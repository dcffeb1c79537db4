package bandmate.terminal.multiplexer.tmux;

import bandmate.base.Problem;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.util.Map;
import java.util.Optional;

/** A pane of any tmux server. A band's pane is marked with an option, which names the pane that it serves. */
record TmuxPane(PaneId pane, Map<String, String> environment) implements SplitPane {
    @Override
    public String id() {
        return pane.qualified();
    }

    @Override
    public Selection select(PaneProcess occupant) {
        return TmuxJump.to(pane, environment, occupant).select();
    }

    @Override
    public boolean showsPixels() {
        return window().filter(TmuxWindow::showsPixels).isPresent();
    }

    @Override
    public void openBand(BandLaunch launch) {
        TmuxWindow window = window().orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        if (launch.follows()) {
            new Tmux(pane).killFollowers();
        }
        new Tmux(pane).split(window.bandPaneRows(launch.wantedRows(), launch.overrides()), launch);
    }

    @Override
    public boolean hasBand() {
        return hasFollowingBand() || bandPane().isPresent();
    }

    @Override
    public boolean canBeFollowed() {
        return true;
    }

    @Override
    public boolean hasFollowingBand() {
        return window().filter(TmuxWindow::isFollowed).isPresent();
    }

    @Override
    public Pane withUsersFocus() {
        return Tmux.around(environment)
                .flatMap(Tmux::focusedPane)
                .map(focused -> new TmuxPane(focused, environment))
                .orElse(this);
    }

    /** A zoomed window may have no sign of the pane that follows, so that is closed unless there is only a band of this pane's own. */
    @Override
    public void closeBand() {
        Optional<PaneId> own = bandPane();
        own.ifPresent(band -> new Tmux(band).killPane());
        if (own.isEmpty() || hasFollowingBand()) {
            new Tmux(pane).killFollowers();
        }
    }

    private Optional<PaneId> bandPane() {
        return window().flatMap(window -> window.bandPaneFor(id())).flatMap(PaneId::parse);
    }

    private Optional<TmuxWindow> window() {
        Tmux tmux = new Tmux(pane);
        return tmux.look().map(tmux::windowIn);
    }
}
