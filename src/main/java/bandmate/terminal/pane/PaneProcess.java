package bandmate.terminal.pane;

import bandmate.base.process.ProcessTree;
import bandmate.terminal.tty.OtherTty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A process in a pane. Its variables tell how to reach a multiplexer that we are not inside ourselves.
 *
 * @param lineage the process and its ancestors, from the nearest; empty if it has exited or is not known
 */
public record PaneProcess(List<ProcessHandle> lineage, Map<String, String> variables) {
    public static final PaneProcess UNKNOWN = new PaneProcess(List.of(), Map.of());

    public static PaneProcess of(long pid) {
        List<ProcessHandle> lineage = pid > 0 ? ProcessTree.lineage(pid) : List.of();
        return lineage.isEmpty()
                ? UNKNOWN
                : new PaneProcess(
                        lineage, ProcessTree.variablesOf(lineage.subList(0, 1)).get(0));
    }

    public static PaneProcess own(Map<String, String> environment) {
        return new PaneProcess(ProcessTree.lineage(ProcessHandle.current().pid()), environment);
    }

    public Optional<OtherTty> tty() {
        return lineage.stream().findFirst().flatMap(process -> OtherTty.of(process.pid()));
    }

    /** The program that its terminal was opened with, usually a shell. No variables are read, since macOS hides those of its own programs. */
    public Optional<ProcessHandle> firstOnItsTerminal() {
        Optional<ProcessHandle> first = Optional.empty();
        Optional<String> terminal = Optional.empty();
        for (ProcessHandle process : lineage) {
            Optional<String> tty = OtherTty.of(process.pid()).map(OtherTty::name);
            if (terminal.isPresent() && !tty.equals(terminal)) {
                break;
            }
            terminal = tty;
            first = tty.map(any -> process);
        }
        return first;
    }

    /** The start of a command line that runs a program with the occupant's values of these variables. */
    public List<String> envWith(String... names) {
        List<String> words = new ArrayList<>(List.of("env"));
        Stream.of(names).filter(variables::containsKey).forEach(name -> words.add(name + "=" + variables.get(name)));
        return words;
    }
}
