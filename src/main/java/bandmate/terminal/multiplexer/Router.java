package bandmate.terminal.multiplexer;

import bandmate.base.PlainText;
import bandmate.terminal.multiplexer.x11.X11Multiplexer;
import bandmate.terminal.multiplexer.x11.X11Window;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.tty.OtherTty;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Brings a pane to the front through every layer around it, such as a tmux client in a kitty tab in a window. */
public record Router(Multiplexers multiplexers) {
    /** A client can be attached to the session that it runs in. */
    private static final int MOST_LAYERS = 6;

    /**
     * Where the user has to look, since the pane could not be shown.
     *
     * @param places in words, from the innermost
     * @param tty the terminal of the outermost tab, if it is known
     * @param advice a sentence that names what would have let the jump through, or empty
     */
    public record Directions(List<String> places, Optional<OtherTty> tty, String advice) {
        Directions withInner(String place) {
            return new Directions(
                    Stream.concat(Stream.of(place), places.stream()).toList(), tty, advice);
        }
    }

    /** {@code paneId} is the one that a hook reported, or empty. Returns empty if the user is now there. */
    public Optional<Directions> goTo(String paneId, PaneProcess occupant) {
        // A hook goes by the variables alone. A process that still runs also has ancestors to go by.
        Optional<Pane> pane = multiplexers.names(occupant.variables(), paneId)
                ? multiplexers.paneOf(occupant)
                : multiplexers
                        .paneWithId(paneId)
                        .or(() -> multiplexers.unnamedPaneOf(occupant.variables(), () -> occupant));
        return goTo(pane, occupant, MOST_LAYERS);
    }

    private Optional<Directions> goTo(Optional<Pane> pane, PaneProcess occupant, int layersLeft) {
        Optional<Pane> found =
                pane.filter(named -> !isInherited(named, occupant)).or(() -> windowAround(occupant));
        Selection selection = found.map(known -> known.select(occupant))
                .orElseGet(() -> new Selection.Failed(terminalNameOf(occupant), ""));
        if (selection instanceof Selection.Shown) {
            return Optional.empty();
        } else if (selection instanceof Selection.ThroughClients attached) {
            return goThrough(attached, layersLeft);
        }
        boolean isRaised = found.filter(known -> !(known instanceof X11Window))
                .flatMap(any -> windowAround(occupant))
                .filter(window -> window.select(occupant) instanceof Selection.Shown)
                .isPresent();
        if (selection instanceof Selection.Failed failed) {
            return Optional.of(new Directions(
                    failed.place().isEmpty() ? List.of() : List.of(failed.place()), occupant.tty(), failed.advice()));
        }
        return isRaised
                ? Optional.empty()
                : Optional.of(new Directions(List.of(((Selection.InWindow) selection).place()), occupant.tty(), ""));
    }

    /** A terminal that sets no variables of its own passes on those of the terminal that it was started from. */
    private boolean isInherited(Pane pane, PaneProcess occupant) {
        return X11Multiplexer.windowOwnerOf(occupant)
                .filter(terminal -> multiplexers.names(PaneProcess.of(terminal).variables(), pane.id()))
                .isPresent();
    }

    /** Uses the first client whose own terminal can be shown, or else the best one. */
    private Optional<Directions> goThrough(Selection.ThroughClients attached, int layersLeft) {
        Optional<Directions> toBest = Optional.empty();
        for (Selection.Client client : attached.clients()) {
            PaneProcess outer = layersLeft > 0 ? multiplexers.client(client.pid()) : PaneProcess.UNKNOWN;
            Optional<Directions> directions = goTo(multiplexers.paneOf(outer), outer, layersLeft - 1);
            if (directions.isEmpty() || client.isOurs()) {
                client.show().run();
                return Optional.empty();
            }
            toBest = toBest.or(() -> directions);
        }
        attached.clients().get(0).show().run();
        return toBest.map(directions -> directions.withInner(attached.place()));
    }

    /** An editor's window is no place to send the user to for a process that has no terminal in it. */
    private static Optional<Pane> windowAround(PaneProcess occupant) {
        return occupant.tty().flatMap(any -> X11Multiplexer.windowAround(occupant));
    }

    private static String terminalNameOf(PaneProcess occupant) {
        String name = PlainText.fit(PlainText.of(occupant.variables().getOrDefault("TERM_PROGRAM", "")), 30);
        return occupant.tty().isEmpty() ? "" : name.equals("vscode") ? "VS Code" : name;
    }
}
