package bandmate.terminal.multiplexer.tmux;

import bandmate.base.PlainText;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Selects a pane, and lists the clients that could show it.
 *
 * @param tmux the start of a command line that reaches the pane's server
 * @param startedIn the session in which we were started, if we run inside that server
 */
record TmuxJump(PaneId pane, List<String> tmux, Optional<String> startedIn) {
    private static final Pattern CLIENT = Pattern.compile("(?m)^(\\d{1,10})\\|(\\d{1,18})\\|(\\$\\d+)\\|(.+)$");

    private record Attached(long pid, long lastUsed, String session, String name) {}

    /** With neither our variables nor the occupant's to go by, as for a shell on a Mac, the server's own command line names its socket. */
    static TmuxJump to(PaneId pane, Map<String, String> environment, PaneProcess occupant) {
        Optional<TmuxServer> ours = serverIn(environment, pane);
        List<String> tmux = new ArrayList<>(List.of("tmux", "-u"));
        ours.or(() -> serverIn(occupant.variables(), pane))
                .ifPresentOrElse(
                        server -> tmux.addAll(List.of("-S", server.socket())), () -> tmux.addAll(socketOptionOf(pane)));
        return new TmuxJump(pane, tmux, ours.map(TmuxServer::session));
    }

    /** Empty for the user's default server. */
    private static List<String> socketOptionOf(PaneId pane) {
        List<String> option = Optional.of(pane.server())
                .filter(pid -> pid.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .map(ProcessTree::argumentsOf)
                .orElse(List.of())
                .stream()
                .dropWhile(word -> !word.equals("-S") && !word.equals("-L"))
                .limit(2)
                .toList();
        return option.size() == 2 ? option : List.of();
    }

    private static Optional<TmuxServer> serverIn(Map<String, String> variables, PaneId pane) {
        return TmuxServer.namedBy(variables)
                .filter(server ->
                        server.pid().equals(pane.server()) && server.socket().startsWith("/"));
    }

    Selection select() {
        // A window can be linked into several sessions, so the pane may have several rows.
        List<String[]> rows = ask(
                        "list-panes",
                        "-a",
                        "-F",
                        "#{pid}#{pane_id} #{session_id} #{session_name}:#{window_index}.#{pane_index}")
                .lines()
                .map(line -> line.split(" ", 3))
                .filter(row -> row.length == 3 && row[0].equals(pane.qualified()))
                .toList();
        if (rows.isEmpty()) {
            return new Selection.Failed("a tmux pane that cannot be reached from here", "");
        }
        List<String> sessions = rows.stream().map(row -> row[1]).toList();
        String place = "tmux pane " + PlainText.of(rows.get(0)[2]);
        List<Selection.Client> clients = clientsFor(sessions);
        if (!clients.isEmpty()) {
            return new Selection.ThroughClients(place, clients);
        }
        // The next client to attach will show it.
        selectIn(sessions.get(0));
        return startedIn.isPresent()
                ? new Selection.Shown()
                : new Selection.Failed(place + ", to which no terminal is attached", "");
    }

    /** The user is looking at ours, so no other is moved. Without one, a client is taken from its session only if none is on the pane's. */
    private List<Selection.Client> clientsFor(List<String> sessions) {
        List<Attached> all = CLIENT.matcher(
                        ask("list-clients", "-F", "#{client_pid}|#{client_activity}|#{session_id}|#{client_name}"))
                .results()
                .map(row -> new Attached(
                        Long.parseLong(row.group(1)), Long.parseLong(row.group(2)), row.group(3), row.group(4)))
                .sorted(Comparator.comparing(Attached::lastUsed).reversed())
                .toList();
        Optional<Attached> ours = startedIn.flatMap(session -> ourClientAmong(all, session));
        List<Attached> onSession = all.stream()
                .filter(client -> sessions.contains(client.session()))
                .toList();
        return ours.map(List::of).orElse(onSession.isEmpty() ? all : onSession).stream()
                .map(client -> new Selection.Client(client.pid(), ours.isPresent(), () -> show(client, sessions)))
                .toList();
    }

    /**
     * The client that the user typed in last, of those that can show where we run. A pane may have moved to another session
     * since it was opened. A popup or a key binding has no pane, and was started just now.
     */
    private Optional<Attached> ourClientAmong(List<Attached> clients, String startedIn) {
        List<String> lineage = ProcessTree.lineage(ProcessHandle.current().pid()).stream()
                .map(process -> String.valueOf(process.pid()))
                .toList();
        List<String> around = ask("list-panes", "-a", "-F", "#{pane_pid} #{session_id}")
                .lines()
                .map(line -> line.split(" ", 2))
                .filter(row -> row.length == 2 && lineage.contains(row[0]))
                .map(row -> row[1])
                .toList();
        List<String> ourSessions = around.isEmpty() ? List.of(startedIn) : around;
        String latest = ask("display-message", "-p", "-t", ourSessions.get(0), "#{client_name}");
        return clients.stream()
                .filter(client -> ourSessions.contains(client.session()))
                .min(Comparator.comparing(client -> !client.name().equals(latest)));
    }

    /** In control mode, a switch to the session that is shown already makes iTerm2 reopen its windows. */
    private void show(Attached client, List<String> sessions) {
        boolean isOnSession = sessions.contains(client.session());
        selectIn(isOnSession ? client.session() : sessions.get(0));
        if (!isOnSession) {
            ask("switch-client", "-c", client.name(), "-t", sessions.get(0));
        }
    }

    private void selectIn(String session) {
        ask("select-window", "-t", session + ":." + pane.local(), ";", "select-pane", "-t", pane.local());
    }

    /** Empty if tmux fails. */
    private String ask(String... command) {
        return Programs.ask(tmux, command).orElse("");
    }
}
