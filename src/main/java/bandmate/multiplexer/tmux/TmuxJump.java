package bandmate.multiplexer.tmux;

import bandmate.multiplexer.Occupant;
import bandmate.multiplexer.Selection;
import bandmate.system.Programs;
import bandmate.text.PlainText;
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
 * @param isInside whether we run inside that server
 */
record TmuxJump(PaneId pane, List<String> tmux, boolean isInside) {
    private static final Pattern CLIENT = Pattern.compile("(?m)^(\\d{1,10})\\|(\\d{1,18})\\|(\\$\\d+)\\|(.+)$");

    private record Attached(long pid, long lastUsed, String session, String name) {}

    /** With neither our variables nor the occupant's to go by, the user's default server is tried. */
    static TmuxJump to(PaneId pane, Map<String, String> environment, Occupant occupant) {
        Optional<String> ours = socketIn(environment, pane);
        List<String> tmux = new ArrayList<>(List.of("tmux", "-u"));
        ours.or(() -> socketIn(occupant.variables(), pane)).ifPresent(socket -> tmux.addAll(List.of("-S", socket)));
        return new TmuxJump(pane, tmux, ours.isPresent());
    }

    private static Optional<String> socketIn(Map<String, String> variables, PaneId pane) {
        return TmuxServer.namedBy(variables)
                .filter(server -> server.pid().equals(pane.server()))
                .map(TmuxServer::socket)
                .filter(socket -> socket.startsWith("/"));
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
        return isInside
                ? new Selection.Shown()
                : new Selection.Failed(place + ", to which no terminal is attached", "");
    }

    /** Those that are on the pane's session come first, then ours. Another is taken from its session only if there are neither. */
    private List<Selection.Client> clientsFor(List<String> sessions) {
        String ours = isInside ? ask("display-message", "-p", "#{client_name}") : "";
        List<Attached> all = CLIENT.matcher(
                        ask("list-clients", "-F", "#{client_pid}|#{client_activity}|#{session_id}|#{client_name}"))
                .results()
                .map(row -> new Attached(
                        Long.parseLong(row.group(1)), Long.parseLong(row.group(2)), row.group(3), row.group(4)))
                .sorted(Comparator.<Attached, Boolean>comparing(client -> sessions.contains(client.session()))
                        .thenComparing(client -> client.name().equals(ours))
                        .thenComparing(Attached::lastUsed)
                        .reversed())
                .toList();
        List<Attached> willing = all.stream()
                .filter(client ->
                        sessions.contains(client.session()) || client.name().equals(ours))
                .toList();
        return (willing.isEmpty() ? all : willing)
                .stream()
                        .map(client -> new Selection.Client(
                                client.pid(), client.name().equals(ours), () -> show(client, sessions)))
                        .toList();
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
