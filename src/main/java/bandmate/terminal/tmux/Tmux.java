package bandmate.terminal.tmux;

import bandmate.Problem;
import bandmate.system.Programs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tmux server around us, and our own pane in it. All that we learn of the real terminal is learnt from here. */
public final class Tmux {
    /** A pane option on a pet's pane, which holds the id of the pane that it serves. */
    static final String SERVES = "@bandmate";

    /** All that can hide, move or reveal a pane. */
    private static final List<String> HOOKS = List.of(
            "session-window-changed",
            "client-session-changed",
            "client-attached",
            "client-detached",
            "client-resized",
            "window-layout-changed",
            "pane-mode-changed",
            "after-set-option");

    private static final int FIRST_HOOK_INDEX = 700_000;
    private static final Pattern OUR_HOOK =
            Pattern.compile("(?m)^([a-z-]+\\[7\\d{5}\\]) .*: bandmate; kill -s WINCH (\\d+)");

    private final String pane;
    private final String server;

    private Tmux(String pane, String server) {
        this.pane = pane;
        this.server = server;
    }

    public static boolean isAround(Map<String, String> environment) {
        return around(environment).isPresent();
    }

    public static Optional<Tmux> around(Map<String, String> environment) {
        String pane = environment.getOrDefault("TMUX_PANE", "");
        String[] socketServerSession = environment.getOrDefault("TMUX", "").split(",", -1);
        return pane.startsWith("%") && socketServerSession.length >= 3
                ? Optional.of(new Tmux(pane, socketServerSession[socketServerSession.length - 2]))
                : Optional.empty();
    }

    /** Empty too where another multiplexer may stand between us and tmux, and has passed its variables on. */
    public static Optional<Tmux> directlyAround(Map<String, String> environment) {
        return around(environment).filter(any -> !environment.containsKey("STY") && !environment.containsKey("ZELLIJ"));
    }

    /** Our pane, or else the active one: a command that a key binding runs is told of the server, but of no pane. */
    public static Optional<Tmux> ofUser(Map<String, String> environment) {
        return around(environment).or(() -> active(environment));
    }

    private static Optional<Tmux> active(Map<String, String> environment) {
        return Optional.ofNullable(environment.get("TMUX"))
                .flatMap(server -> Programs.ask("tmux", "display-message", "-p", "#{pane_id}")
                        .flatMap(active -> around(Map.of("TMUX", server, "TMUX_PANE", active))));
    }

    public String pane() {
        return pane;
    }

    public String qualifiedPane() {
        return qualified(pane);
    }

    /** A pane's id made unique among servers, as the hook reports it. */
    public String qualified(String paneId) {
        return server + paneId;
    }

    /** Empty if tmux cannot be reached. */
    public Optional<TmuxView> look() {
        return lookAfter(List.of());
    }

    /** Sets our hooks again on the way, since reloading a configuration that has hooks of its own removes them. */
    public Optional<TmuxView> lookAndKeepWatching() {
        return lookAfter(hookCommands());
    }

    private Optional<TmuxView> lookAfter(List<List<String>> first) {
        List<List<String>> commands = new ArrayList<>(first);
        commands.add(List.of("display-message", "-p", "-t", pane, TmuxReport.OWN_FORMAT));
        commands.add(List.of("list-panes", "-t", pane, "-F", TmuxReport.PANE_FORMAT));
        commands.add(List.of("list-clients", "-F", TmuxReport.CLIENT_FORMAT));
        Programs.Result result = run(commands);
        return result.succeeded() ? TmuxReport.parse(result.output()) : Optional.empty();
    }

    /**
     * Allows passthrough in our pane alone, and has tmux send us SIGWINCH whenever the pane may have moved or been
     * hidden. The hooks go beside the user's, at an index of our own; those that a killed pet left are cleared.
     */
    public void watch() {
        List<List<String>> commands = new ArrayList<>();
        Matcher ours = OUR_HOOK.matcher(run(List.of(List.of("show-hooks", "-g"), List.of("show-hooks", "-gw")))
                .output());
        while (ours.find()) {
            if (!Programs.isAlive(Long.parseLong(ours.group(2)))) {
                commands.add(List.of("set-hook", "-gu", ours.group(1)));
            }
        }
        commands.add(List.of("set-option", "-pq", "-t", pane, "allow-passthrough", "on"));
        commands.addAll(hookCommands());
        run(commands);
    }

    private List<List<String>> hookCommands() {
        String wake = "run-shell -b ': bandmate; kill -s WINCH "
                + ProcessHandle.current().pid() + " 2>/dev/null || :'";
        return HOOKS.stream()
                .map(hook -> List.of("set-hook", "-g", indexed(hook), wake))
                .toList();
    }

    public void stopWatching() {
        List<List<String>> commands = new ArrayList<>();
        HOOKS.forEach(hook -> commands.add(List.of("set-hook", "-gu", indexed(hook))));
        commands.add(List.of("set-option", "-pqu", "-t", pane, "allow-passthrough"));
        run(commands);
    }

    private String indexed(String hook) {
        return hook + "[" + (FIRST_HOOK_INDEX + Math.floorMod(pane.hashCode(), 100_000)) + "]";
    }

    /** Has tmux draw a client's whole screen again, which wipes any image that it does not know of. */
    public void redraw(String clientTty) {
        run(List.of(List.of("refresh-client", "-t", clientTty)));
    }

    /** {@code always} is for while the pane is hidden too, which needs tmux 3.4. */
    public void allowPassthrough(boolean always) {
        run(List.of(List.of("set-option", "-pq", "-t", pane, "allow-passthrough", always ? "all" : "on")));
    }

    public void resizeOwnPane(int rows) {
        run(List.of(List.of("resize-pane", "-t", pane, "-y", String.valueOf(rows))));
    }

    /** Opens a pane under ours that serves it, without taking the focus. Returns its id. */
    public String split(int rows, Map<String, String> environment, List<String> program) {
        List<String> split = new ArrayList<>(List.of("split-window", "-dvP", "-F", "#{pane_id}", "-t", pane));
        split.addAll(List.of("-l", String.valueOf(rows)));
        environment.forEach((name, value) -> split.addAll(List.of("-e", name + "=" + value)));
        split.addAll(program);
        String opened = require(List.of(split));
        // It may have failed and gone already.
        run(List.of(
                List.of("set-option", "-p", "-t", opened, SERVES, pane),
                List.of("set-option", "-p", "-t", opened, "remain-on-exit", "off")));
        return opened;
    }

    public void close(String paneId) {
        require(List.of(List.of("kill-pane", "-t", paneId)));
    }

    private static String require(List<List<String>> commands) {
        Programs.Result result = run(commands);
        if (!result.succeeded()) {
            throw new Problem("tmux says: " + result.output());
        }
        return result.output();
    }

    private static Programs.Result run(List<List<String>> commands) {
        List<String> line = new ArrayList<>(List.of("tmux"));
        for (List<String> command : commands) {
            if (line.size() > 1) {
                line.add(";");
            }
            // Tmux takes an argument that ends in a semicolon for the end of a command.
            command.forEach(word -> line.add(word.endsWith(";") ? word.substring(0, word.length() - 1) + "\\;" : word));
        }
        return Programs.run(line);
    }
}
