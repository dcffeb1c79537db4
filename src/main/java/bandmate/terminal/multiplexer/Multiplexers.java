package bandmate.terminal.multiplexer;

import bandmate.base.process.ProcessTree;
import bandmate.terminal.multiplexer.kitty.KittyMultiplexer;
import bandmate.terminal.multiplexer.macos.MacTerminal;
import bandmate.terminal.multiplexer.tmux.TmuxMultiplexer;
import bandmate.terminal.multiplexer.wezterm.WezTermMultiplexer;
import bandmate.terminal.multiplexer.x11.X11Multiplexer;
import bandmate.terminal.multiplexer.zellij.ZellijMultiplexer;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.OtherTty;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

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
                        new WezTermMultiplexer(),
                        MacTerminal.ITERM2,
                        MacTerminal.TERMINAL,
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
        return named.size() < 2
                ? named.stream().findFirst()
                : paneOf(new PaneProcess(
                        ProcessTree.lineage(ProcessHandle.current().pid()), environment));
    }

    /** The pane from which the user ran us, by a key binding or otherwise. It may run a program. */
    public Optional<Pane> currentPane() {
        return all.stream()
                .flatMap(row -> row.paneOfKeyBinding().stream())
                .findFirst()
                .or(this::ownPane);
    }

    /** Variables are inherited, so they can name several panes. The innermost is the one that the fewest ancestors name. */
    Optional<Pane> paneOf(PaneProcess occupant) {
        List<Map<String, String>> ancestors =
                ProcessTree.variablesOf(occupant.lineage().stream().skip(1).toList());
        return panesNamedBy(occupant.variables()).stream()
                .min(Comparator.comparing(pane -> ancestors.stream()
                        .takeWhile(variables -> names(variables, pane.id()))
                        .count()));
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

    /** The program that the pane was opened with, usually a shell. It is the oldest that names the pane and has a terminal. */
    public Optional<ProcessHandle> firstProcessIn(Pane pane) {
        List<ProcessHandle> processes = ProcessTree.all();
        List<Map<String, String>> variables = ProcessTree.variablesOf(processes);
        return IntStream.range(0, processes.size())
                .filter(i -> names(variables.get(i), pane.id()))
                .mapToObj(processes::get)
                .filter(process -> OtherTty.of(process.pid()).isPresent())
                .findFirst();
    }
}
