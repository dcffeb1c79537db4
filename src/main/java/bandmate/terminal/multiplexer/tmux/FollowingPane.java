package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.Programs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Keeps a band's pane in the window that the user looks at. Each other window of the session has a blank spare pane of the
 * same height, and the band's pane is swapped with it. No other pane changes size, so nothing is redrawn or drifts.
 */
final class FollowingPane {
    /** A pane option on the band's pane and on its spares, which holds the id of the band's pane. */
    static final String FOLLOWS = "@bandmate-follows";

    /** A spare closes by itself if the band, whose process id is its argument, has been killed. */
    private static final String SPARE_SCRIPT = "while kill -0 \"$0\" 2>/dev/null; do sleep 30; done";

    private static final String PANE_FORMAT =
            "pane|#{pane_id}|#{window_id}|#{session_id}|#{pane_height}|#{window_zoomed_flag}|#{" + FOLLOWS + "}|#{"
                    + Tmux.SERVES + "}";
    private static final String CLIENT_FORMAT = "client|#{client_activity}|#{session_id}|#{window_id}";

    /** A pane as one session has it. {@code follows} and {@code serves} are empty unless it is a band's or a spare. */
    private record Row(
            String id, String window, String session, String height, boolean isZoomed, String follows, String serves) {
        boolean isUsers() {
            return follows.isEmpty() && serves.isEmpty();
        }
    }

    private final PaneId band;
    private String window = "";
    private String height = "";

    FollowingPane(PaneId band) {
        this.band = band;
    }

    /** The hook's command. Tmux runs it before it draws the new window, so the band is never seen missing. */
    String swapCommand() {
        String isSpare = "#{&&:#{==:#{" + FOLLOWS + "}," + band.local() + "},#{!=:#{pane_id}," + band.local() + "}}";
        return "run-shell -C '#{?window_zoomed_flag,,#{P:#{?" + isSpare + ",swap-pane -dZ -s " + band.local()
                + " -t #{pane_id},}}}'";
    }

    /** Adds, resizes and removes spares, and moves the band. Returns the user's panes that it serves, or empty if tmux did not answer. */
    Optional<Set<String>> arrange() {
        String report = report();
        List<Row> rows = rowsIn(report);
        Optional<Row> own =
                rows.stream().filter(row -> row.id().equals(band.local())).findFirst();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        // Tmux fits a window to the client only when it is shown, which stretches its spare. The band keeps the height
        // that it came with.
        height = window.isEmpty() || window.equals(own.get().window())
                ? own.get().height()
                : height;
        window = own.get().window();
        String[] viewer = report.lines()
                .map(line -> line.split("\\|", -1))
                .filter(fields -> fields.length == 4 && fields[0].equals("client"))
                .max(Comparator.comparing(fields -> fields[1]))
                .orElse(new String[] {"", "", own.get().session(), window});
        Map<String, String> spares = new LinkedHashMap<>();
        Set<String> served = new HashSet<>();
        List<List<String>> commands = new ArrayList<>();
        if (!own.get().height().equals(height) && !own.get().isZoomed()) {
            commands.add(List.of("resize-pane", "-t", band.local(), "-y", height));
        }
        for (List<Row> panes : rows.stream()
                .collect(Collectors.groupingBy(Row::window, TreeMap::new, Collectors.toList()))
                .values()) {
            Row first = panes.get(0);
            List<String> users = panes.stream()
                    .filter(Row::isUsers)
                    .map(row -> band.sibling(row.id()).qualified())
                    .toList();
            Optional<Row> spare = panes.stream().filter(this::isSpare).findFirst();
            if (first.window().equals(window)) {
                served.addAll(users);
            } else if (spare.isPresent() && users.isEmpty()) {
                commands.add(List.of("kill-pane", "-t", spare.get().id()));
            } else if (spare.isPresent()) {
                served.addAll(users);
                if (!first.isZoomed()) {
                    spares.put(first.window(), spare.get().id());
                    if (!spare.get().height().equals(height)) {
                        commands.add(List.of("resize-pane", "-t", spare.get().id(), "-y", height));
                    }
                }
            } else if (!first.isZoomed()
                    && users.size() == panes.size()
                    && panes.stream().anyMatch(row -> row.session().equals(viewer[2]))) {
                addSpare(first.window()).ifPresent(added -> {
                    spares.put(first.window(), added);
                    served.addAll(users);
                });
            }
        }
        // A band that is left alone would keep its window open. The spare that takes its place is removed in the next
        // round.
        boolean isAlone = rows.stream().noneMatch(row -> row.window().equals(window) && row.isUsers());
        Optional.ofNullable(spares.get(viewer[3]))
                .or(() -> spares.values().stream().filter(any -> isAlone).findFirst())
                .ifPresent(spare -> commands.add(List.of("swap-pane", "-dZ", "-s", band.local(), "-t", spare)));
        if (!commands.isEmpty()) {
            Tmux.run(commands);
        }
        return Optional.of(served);
    }

    private Optional<String> addSpare(String inWindow) {
        Programs.Result added = Tmux.run(List.of(List.of(
                "split-window",
                "-dfvP",
                "-F",
                "#{pane_id}",
                "-t",
                inWindow,
                "-l",
                height,
                "-c",
                "/",
                "/bin/sh",
                "-c",
                SPARE_SCRIPT,
                String.valueOf(ProcessHandle.current().pid()))));
        if (added.succeeded()) {
            Tmux.mark(added.output(), FOLLOWS, band.local());
        }
        return Optional.of(added.output()).filter(any -> added.succeeded());
    }

    /** Removes the spares. If the band is ending because the user closed its window, returns a pane under which to open it again. */
    Optional<String> close() {
        List<Row> rows = rowsIn(report());
        List<Row> spares = rows.stream().filter(this::isSpare).toList();
        spares.stream().map(Row::id).distinct().forEach(spare -> Tmux.run(List.of(List.of("kill-pane", "-t", spare))));
        boolean hasLostWindow = rows.stream()
                .noneMatch(row -> row.window().equals(window) || row.id().equals(band.local()));
        return rows.stream()
                .filter(row -> hasLostWindow
                        && row.isUsers()
                        && spares.stream().anyMatch(spare -> spare.window().equals(row.window())))
                .map(Row::id)
                .findFirst();
    }

    private boolean isSpare(Row row) {
        return row.follows().equals(band.local()) && !row.id().equals(band.local());
    }

    private static String report() {
        return Tmux.run(List.of(
                        List.of("list-panes", "-a", "-F", PANE_FORMAT), List.of("list-clients", "-F", CLIENT_FORMAT)))
                .output();
    }

    private static List<Row> rowsIn(String report) {
        return report.lines()
                .map(line -> line.split("\\|", -1))
                .filter(fields -> fields.length == 8 && fields[0].equals("pane"))
                .map(fields -> new Row(
                        fields[1], fields[2], fields[3], fields[4], fields[5].equals("1"), fields[6], fields[7]))
                .toList();
    }
}
