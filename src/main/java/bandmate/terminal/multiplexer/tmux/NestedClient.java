package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.OtherTty;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the tmux pane around a client that was started with {@code TMUX} cleared, as tmux advises for nesting. */
final class NestedClient {
    private NestedClient() {}

    /** The client with that pane's variables. It is unchanged if it is in no pane, or names one already. */
    static PaneProcess withOuterPane(PaneProcess client) {
        if (Tmux.around(client.variables()).isPresent()) {
            return client;
        }
        Optional<String[]> pane = client.lineage().stream()
                .skip(1)
                .filter(ancestor -> ProcessTree.programOf(ancestor).equals("tmux"))
                .findFirst()
                .flatMap(server -> client.tty().flatMap(tty -> paneWith(tty, server)));
        if (pane.isEmpty()) {
            return client;
        }
        Map<String, String> variables = new HashMap<>(client.variables());
        variables.putAll(Map.of("TMUX_PANE", pane.get()[1], "TMUX", pane.get()[2]));
        return new PaneProcess(client.lineage(), variables);
    }

    /** The pane's terminal, its id and its value of {@code TMUX}. */
    private static Optional<String[]> paneWith(OtherTty tty, ProcessHandle server) {
        String name = tty.name();
        return Programs.ask(
                        commandFor(server), "list-panes", "-a", "-F", "#{pane_tty} #{pane_id} #{socket_path},#{pid},0")
                .orElse("")
                .lines()
                .map(line -> line.split(" ", 3))
                .filter(row -> row.length == 3 && row[0].equals(name))
                .findFirst();
    }

    /** A server keeps the arguments of the command that started it, which name its socket. */
    private static List<String> commandFor(ProcessHandle server) {
        List<String> command = PaneProcess.of(server.pid()).envWith("TMUX_TMPDIR");
        command.addAll(List.of("tmux", "-u", "-L", "default"));
        List<String> arguments = ProcessTree.argumentsOf(server);
        int i = 0;
        while (i < arguments.size() && arguments.get(i).startsWith("-")) {
            String option = arguments.get(i);
            int words = option.matches("-[2CDlNuv]*[cfLST]") && i + 1 < arguments.size() ? 2 : 1;
            if (option.matches("-[2uv]*[LS].*")) {
                command.addAll(arguments.subList(i, i + words));
            }
            i += words;
        }
        return command;
    }
}
