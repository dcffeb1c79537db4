package bandmate.multiplexer.tmux;

import bandmate.Problem;
import bandmate.multiplexer.Occupant;
import bandmate.multiplexer.PetLaunch;
import bandmate.multiplexer.Selection;
import bandmate.multiplexer.SplitPane;
import java.util.Map;
import java.util.Optional;

/** A pane of any tmux server. A pet's pane is marked with an option, which names the pane that it serves. */
record TmuxPane(PaneId pane, Map<String, String> environment) implements SplitPane {
    @Override
    public String id() {
        return pane.qualified();
    }

    @Override
    public Selection select(Occupant occupant) {
        return TmuxJump.to(pane, environment, occupant).select();
    }

    @Override
    public boolean showsPixels() {
        return window().filter(TmuxWindow::showsPixels).isPresent();
    }

    @Override
    public void openPet(PetLaunch launch) {
        TmuxWindow window = window().orElseThrow(() -> new Problem("tmux does not answer; is its program on PATH?"));
        new Tmux(pane).split(window.petPaneRows(launch.settings()), launch.program());
    }

    @Override
    public boolean hasPet() {
        return petPane().isPresent();
    }

    @Override
    public void closePet() {
        petPane().ifPresent(pet -> new Tmux(pet).killPane());
    }

    private Optional<PaneId> petPane() {
        return window().flatMap(window -> window.petPaneFor(id())).flatMap(PaneId::parse);
    }

    private Optional<TmuxWindow> window() {
        Tmux tmux = new Tmux(pane);
        return tmux.look().map(tmux::windowIn);
    }
}
