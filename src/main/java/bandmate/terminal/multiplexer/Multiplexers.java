package bandmate.terminal.multiplexer;

import bandmate.base.process.ProcessTree;
import bandmate.terminal.multiplexer.apple.AppleTerminal;
import bandmate.terminal.multiplexer.cmux.CmuxMultiplexer;
import bandmate.terminal.multiplexer.ghostty.GhosttyMultiplexer;
import bandmate.terminal.multiplexer.iterm2.Iterm2Multiplexer;
import bandmate.terminal.multiplexer.kitty.KittyMultiplexer;
import bandmate.terminal.multiplexer.tmux.TmuxMultiplexer;
import bandmate.terminal.multiplexer.warp.WarpMultiplexer;
import bandmate.terminal.multiplexer.wezterm.WezTermMultiplexer;
import bandmate.terminal.multiplexer.x11.X11Multiplexer;
import bandmate.terminal.multiplexer.zellij.ZellijMultiplexer;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The multiplexers that we support, and which of their panes a process is in. */
public record Multiplexers(Map<String, String> environment, List<Multiplexer> all) {
    /** Where variables name several panes, the earlier row is believed. {@code name_pane} in hooks/inbox.sh has the same order. */
    public static Multiplexers in(Map<String, String> environment) {
        return new Multiplexers(
                environment,
                List.of(
                        new TmuxMultiplexer(environment),
                        new ZellijMultiplexer(environment),
                        new KittyMultiplexer(),
                        new WezTermMultiplexer(environment),
                        new CmuxMultiplexer(),
                        new WarpMultiplexer(),
                        new Iterm2Multiplexer(),
                        new AppleTerminal(),
                        new GhosttyMultiplexer(),
                        new X11Multiplexer()));
    }

    /** The one that we must go through for the focus and for notifications. */
    public Optional<Multiplexer> around() {
        return all.stream().filter(Multiplexer::isAround).findFirst();
    }

    public Optional<Pane> paneWithId(String id) {
        return all.stream().flatMap(row -> row.paneWithId(id).stream()).findFirst();
    }

    /** The pane that we run in. */
    public Optional<Pane> ownPane() {
        List<Pane> named = panesNamedBy(environment);
        Supplier<PaneProcess> own = () -> PaneProcess.own(environment);
        return named.size() < 2
                ? named.stream().findFirst().or(() -> unnamedPaneOf(environment, own))
                : paneOf(own.get());
    }

    Optional<Pane> unnamedPaneOf(Map<String, String> variables, Supplier<PaneProcess> occupant) {
        return all.stream()
                .flatMap(row -> row.unnamedPaneOf(variables, occupant).stream())
                .findFirst();
    }

    /** The pane from which the user ran us, by a key binding or otherwise. It may run a program. */
    public Optional<Pane> currentPane() {
        return all.stream()
                .flatMap(row -> row.paneOfKeyBinding().stream())
                .findFirst()
                .or(this::ownPane);
    }

    /** Variables are inherited, so they can name several panes. The innermost is the one that the fewest ancestors name, of those whose variables can be read. */
    Optional<Pane> paneOf(PaneProcess occupant) {
        List<Map<String, String>> ancestors =
                ProcessTree.variablesOf(occupant.lineage().stream().skip(1).toList());
        return panesNamedBy(occupant.variables()).stream()
                .min(Comparator.comparing(pane -> ancestors.stream()
                        .filter(variables -> !variables.isEmpty())
                        .takeWhile(variables -> names(variables, pane.id()))
                        .count()))
                .or(() -> unnamedPaneOf(occupant.variables(), () -> occupant));
    }

    /** The process through which a terminal shows a multiplexer. */
    PaneProcess client(long pid) {
        PaneProcess client = PaneProcess.of(pid);
        for (Multiplexer row : all) {
            client = row.withOwnVariables(client);
        }
        return client;
    }

    boolean names(Map<String, String> variables, String paneId) {
        return panesNamedBy(variables).stream().anyMatch(pane -> pane.id().equals(paneId));
    }

    List<Pane> panesNamedBy(Map<String, String> variables) {
        return all.stream().flatMap(row -> row.paneNamedBy(variables).stream()).toList();
    }
}
