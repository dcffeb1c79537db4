package bandmate.terminal.multiplexer.zellij;

import bandmate.base.Problem;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.PaneProcess;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands for one zellij session. Zellij can drop a command that comes as another ends, so each is checked. */
final class ZellijSession {
    /** A row of {@code list-clients}: the client, and the pane that it has in focus. */
    private static final Pattern CLIENT = Pattern.compile("(?m)^\\d+ +((?:terminal|plugin)_\\d+)");

    static final int ATTEMPTS = 3;

    private static final int MOST_PANES_IN_A_TAB = 40;

    /** A session's first client starts its server within this time. */
    private static final Duration SERVER_START = Duration.ofSeconds(2);

    private final String name;
    private final List<String> zellij;

    ZellijSession(String name, PaneProcess occupant) {
        this.name = name;
        zellij = new ArrayList<>(occupant.envWith("ZELLIJ_SOCKET_DIR", "XDG_RUNTIME_DIR"));
        zellij.addAll(List.of("zellij", "--session=" + name));
    }

    /** One for each client. Empty if the session does not answer. */
    Optional<List<String>> focusedPanes() {
        return ask("list-clients")
                .map(rows ->
                        CLIENT.matcher(rows).results().map(row -> row.group(1)).toList());
    }

    private String focusedPane() {
        return focusedPanes().flatMap(panes -> panes.stream().findFirst()).orElse("");
    }

    /** Before 0.44.1 zellij cannot go to a pane by its id, so the focus is moved until it gets there. */
    boolean focus(String pane) {
        if (focusedPane().equals(pane) || act("focus-pane-id", pane).isPresent()) {
            return true;
        }
        long tabs = ask("query-tab-names").orElse("").lines().count();
        for (int tab = 0; tab < tabs * ATTEMPTS; tab++) {
            if (findAmongShown(pane) || findInOtherLayer(pane)) {
                return true;
            }
            act("go-to-next-tab");
        }
        return false;
    }

    /** The focus moves among either the tiled or the floating panes. In a tab with none that float, the toggle would open one. */
    private boolean findInOtherLayer(String pane) {
        boolean hasFloating = Stream.of(ask("dump-layout").orElse("").split("\n    (?=\\w)", -1))
                .anyMatch(block -> block.matches("(?s)tab [^\n]* focus=true.*floating_panes \\{.*"));
        if (!hasFloating) {
            return false;
        }
        act("toggle-floating-panes");
        boolean found = findAmongShown(pane);
        if (!found) {
            act("toggle-floating-panes");
        }
        return found;
    }

    /** Leaves the focus where it was if the pane is not among them. */
    private boolean findAmongShown(String pane) {
        Set<String> visited = new HashSet<>();
        for (String at = focusedPane(); !at.equals(pane); at = focusedPane()) {
            if (!visited.add(at) || visited.size() > MOST_PANES_IN_A_TAB) {
                return false;
            }
            act("focus-next-pane");
        }
        return true;
    }

    void runBelow(List<String> program) {
        List<String> run =
                new ArrayList<>(List.of("run", "--close-on-exit", "--direction=down", "--name=bandmate", "--"));
        run.addAll(program);
        Programs.Result result = Programs.run(zellij, run);
        if (!result.succeeded()) {
            throw new Problem("zellij says: " + result.lastLine());
        }
    }

    private Optional<String> ask(String question) {
        return Stream.generate(() -> act(question))
                .limit(ATTEMPTS)
                .flatMap(Optional::stream)
                .filter(answer -> !answer.isEmpty())
                .findFirst();
    }

    Optional<String> act(String... action) {
        return Programs.ask(
                zellij, Stream.concat(Stream.of("action"), Stream.of(action)).toArray(String[]::new));
    }

    /** Zellij does not say which they are. We take those that name the session or started its server, or else the only one. */
    List<Long> clientProcesses() {
        List<ProcessHandle> all = ProcessTree.all().stream()
                .filter(process -> ProcessTree.programOf(process).equals("zellij"))
                .toList();
        Instant serverStart = all.stream()
                .filter(process ->
                        ProcessTree.argumentsOf(process).stream().anyMatch(word -> word.endsWith("/" + name)))
                .findFirst()
                .map(ProcessTree::startOf)
                .orElse(Instant.EPOCH);
        List<ProcessHandle> clients = all.stream()
                .filter(process ->
                        Collections.disjoint(ProcessTree.argumentsOf(process), List.of("--server", "action")))
                .toList();
        List<ProcessHandle> ours = clients.stream()
                .filter(client -> ProcessTree.argumentsOf(client).contains(name)
                        || Duration.between(ProcessTree.startOf(client), serverStart)
                                        .abs()
                                        .compareTo(SERVER_START)
                                < 0)
                .toList();
        return (clients.size() == 1 ? clients : ours)
                .stream().map(ProcessHandle::pid).toList();
    }
}
