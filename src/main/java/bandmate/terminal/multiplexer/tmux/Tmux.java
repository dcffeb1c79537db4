package bandmate.terminal.multiplexer.tmux;

import bandmate.base.Problem;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tmux commands for one pane. Inside tmux the real terminal cannot be queried, so tmux is asked about it. */
public final class Tmux {
    /** A pane option on a band's pane, which holds the id of the pane that it serves. */
    static final String SERVES = "@bandmate";

    /** The events that can hide, move or reveal a pane. In newer versions, a popup or a menu also moves the focus. */
    private static final List<String> HOOKS = List.of(
            "session-window-changed",
            "client-session-changed",
            "client-attached",
            "client-detached",
            "client-resized",
            "window-layout-changed",
            "window-linked",
            "pane-mode-changed",
            "pane-focus-in",
            "pane-focus-out",
            "after-set-option");

    /** The events at which the user starts to look at another window. */
    private static final List<String> SWITCHES = List.of("session-window-changed", "client-session-changed");

    private static final List<List<String>> SHOW_HOOKS =
            List.of(List.of("show-hooks", "-g"), List.of("show-hooks", "-gw"));

    private static final int FIRST_HOOK_INDEX = 700_000;
    private static final Pattern OUR_HOOK =
            Pattern.compile("(?m)^([a-z-]+\\[7\\d{5}\\]) .*: bandmate; kill -s WINCH (\\d+)");

    private final PaneId id;
    private final String pane;
    private final Optional<FollowingPane> following;

    Tmux(PaneId id) {
        this(id, Optional.empty());
    }

    private Tmux(PaneId id, Optional<FollowingPane> following) {
        this.id = id;
        this.pane = id.local();
        this.following = following;
    }

    /** The same pane, as a band's that follows the user from window to window. */
    public Tmux following() {
        return new Tmux(id, Optional.of(new FollowingPane(id)));
    }

    /** Moves a pane that follows the user, and returns the panes that it serves. Empty for any other. */
    Optional<Set<String>> followUser() {
        return following.flatMap(FollowingPane::arrange);
    }

    /** The pane that the environment names. */
    public static Optional<Tmux> around(Map<String, String> environment) {
        String pane = environment.getOrDefault("TMUX_PANE", "");
        return pane.startsWith("%")
                ? TmuxServer.namedBy(environment).map(server -> new Tmux(new PaneId(server.pid(), pane)))
                : Optional.empty();
    }

    /** Also empty inside screen or zellij, which inherit tmux's variables. */
    public static Optional<Tmux> directlyAround(Map<String, String> environment) {
        return around(environment).filter(any -> !environment.containsKey("STY") && !environment.containsKey("ZELLIJ"));
    }

    /** The pane that the environment names, if the other pane is one of tmux's too. */
    public static Optional<Tmux> beside(Pane other, Map<String, String> environment) {
        return around(environment).filter(any -> other instanceof TmuxPane);
    }

    PaneId id() {
        return id;
    }

    public TmuxWindow windowIn(TmuxView view) {
        return new TmuxWindow(id, view);
    }

    /** Empty if tmux cannot be reached. */
    public Optional<TmuxView> look() {
        Programs.Result result = run(questions());
        return result.succeeded() ? TmuxReport.parse(result.output()) : Optional.empty();
    }

    /** Also sets our hooks again if reloading the user's configuration has removed any. Tmux redraws the screen then. */
    Optional<TmuxView> lookAndKeepWatching() {
        Programs.Result result =
                run(Stream.concat(questions().stream(), SHOW_HOOKS.stream()).toList());
        if (result.succeeded() && !HOOKS.stream().map(this::indexed).allMatch(result.output()::contains)) {
            run(hookCommands());
        }
        return result.succeeded() ? TmuxReport.parse(result.output()) : Optional.empty();
    }

    /** Whether a popup or a menu is open. No format says so, but {@code display-panes} then returns before it checks its delay. */
    static boolean hasOverlay(TmuxView.Client client) {
        return run(List.of(List.of("display-panes", "-t", client.tty(), "-d", "bandmate")))
                .succeeded();
    }

    PopupDetector popupDetector() {
        return new PopupDetector(id.server().matches("\\d{1,10}") ? Long.parseLong(id.server()) : 0);
    }

    private List<List<String>> questions() {
        return List.of(
                List.of("display-message", "-p", "-t", pane, TmuxReport.OWN_FORMAT),
                List.of("list-panes", "-t", pane, "-F", TmuxReport.PANE_FORMAT),
                List.of("list-clients", "-F", TmuxReport.CLIENT_FORMAT));
    }

    /**
     * Allows passthrough in our pane alone, and has tmux send us SIGWINCH whenever the pane may have moved or been
     * hidden. The hooks go beside the user's, at an index of our own; those that a killed band left are cleared.
     */
    public void watch() {
        List<List<String>> commands = new ArrayList<>();
        Matcher ours = OUR_HOOK.matcher(showHooks().output());
        while (ours.find()) {
            if (!Programs.isAlive(Long.parseLong(ours.group(2)))) {
                commands.add(List.of("set-hook", "-gu", ours.group(1)));
            }
        }
        commands.add(List.of("set-option", "-pq", "-t", pane, "allow-passthrough", "on"));
        commands.addAll(hookCommands());
        run(commands);
    }

    /** Lists the global hooks, of sessions and of windows. */
    static Programs.Result showHooks() {
        return run(SHOW_HOOKS);
    }

    private List<List<String>> hookCommands() {
        String wake = "run-shell -b ': bandmate; kill -s WINCH "
                + ProcessHandle.current().pid() + " 2>/dev/null || :'";
        return HOOKS.stream()
                .map(hook -> List.of(
                        "set-hook",
                        "-g",
                        indexed(hook),
                        following
                                        .filter(any -> SWITCHES.contains(hook))
                                        .map(band -> band.swapCommand() + " ; ")
                                        .orElse("")
                                + wake))
                .toList();
    }

    public void stopWatching() {
        List<List<String>> commands = new ArrayList<>();
        HOOKS.forEach(hook -> commands.add(List.of("set-hook", "-gu", indexed(hook))));
        commands.add(List.of("set-option", "-pqu", "-t", pane, "allow-passthrough"));
        run(commands);
        following.flatMap(FollowingPane::close).ifPresent(Tmux::followFrom);
    }

    /** The new band must outlive our terminal's hang-up. */
    private static void followFrom(String pane) {
        Programs.start(
                Stream.of(List.of("nohup", "env", "TMUX_PANE=" + pane), Programs.launcher(), List.of("pane", "follow"))
                        .flatMap(List::stream)
                        .toList());
    }

    private String indexed(String hook) {
        return hook + "[" + (FIRST_HOOK_INDEX + Math.floorMod(pane.hashCode(), 100_000)) + "]";
    }

    /** Has tmux draw a client's whole screen again, which wipes any image that it does not know of. */
    public void redraw(String clientTty) {
        run(List.of(List.of("refresh-client", "-t", clientTty)));
    }

    /** {@code always} allows it even while the pane is hidden, which needs tmux 3.4. Without it, tmux 3.7 drops output while a redraw is pending. */
    public void allowPassthrough(boolean always) {
        run(List.of(List.of("set-option", "-pq", "-t", pane, "allow-passthrough", always ? "all" : "on")));
    }

    public void resizeOwnPane(int rows) {
        run(List.of(List.of("resize-pane", "-t", pane, "-y", String.valueOf(rows))));
    }

    /** Opens a band's pane without moving the focus: under this one, or under the whole window if it is to follow the user. */
    void split(int rows, BandLaunch launch) {
        List<String> split = new ArrayList<>(
                List.of("split-window", launch.follows() ? "-dfvP" : "-dvP", "-F", "#{pane_id}", "-t", pane));
        split.addAll(List.of("-l", String.valueOf(rows)));
        split.addAll(launch.program());
        String opened = require(split);
        mark(opened, launch.follows() ? FollowingPane.FOLLOWS : SERVES, launch.follows() ? opened : pane);
    }

    /** The new pane may have exited already, so a failure is ignored. */
    static void mark(String newPane, String option, String value) {
        run(List.of(
                List.of("set-option", "-p", "-t", newPane, option, value),
                List.of("set-option", "-p", "-t", newPane, "remain-on-exit", "off")));
    }

    /** Closes every band that follows the user, and the spares of one that was killed. A band goes first, or it would replace its spares. */
    void killFollowers() {
        String format =
                "#{?" + FollowingPane.FOLLOWS + ",#{==:#{" + FollowingPane.FOLLOWS + "},#{pane_id}} #{pane_id},}";
        require(List.of("list-panes", "-a", "-F", format))
                .lines()
                .filter(line -> !line.isBlank())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .forEach(line -> run(List.of(List.of("kill-pane", "-t", line.substring(line.indexOf('%'))))));
    }

    /** Of this window's panes that are not a band's, the one that has the focus or had it last. */
    Optional<PaneId> focusedPane() {
        String format = "#{?#{" + SERVES + "}#{" + FollowingPane.FOLLOWS + "},,#{pane_active}#{pane_last} #{pane_id}}";
        return run(List.of(List.of("list-panes", "-t", pane, "-F", format)))
                .output()
                .lines()
                .filter(line -> line.matches("\\d\\d %\\d+"))
                .max(Comparator.naturalOrder())
                .map(line -> id.sibling(line.substring(3)));
    }

    /** A click selects this pane, where keys would be lost. It gives the focus back, unless that has moved on already. */
    public void giveFocusBack() {
        run(List.of(List.of("if-shell", "-F", "-t", pane, "#{pane_active}", "last-pane -t " + pane)));
    }

    void killPane() {
        require(List.of("kill-pane", "-t", pane));
    }

    private static String require(List<String> command) {
        Programs.Result result = run(List.of(command));
        if (!result.succeeded()) {
            throw new Problem("tmux says: " + result.output());
        }
        return result.output();
    }

    static Programs.Result run(List<List<String>> commands) {
        return Programs.run(commandLine(commands));
    }

    static List<String> commandLine(List<List<String>> commands) {
        List<String> line = new ArrayList<>(List.of("tmux"));
        for (List<String> command : commands) {
            if (line.size() > 1) {
                line.add(";");
            }
            // Tmux takes an argument that ends in a semicolon for the end of a command.
            command.forEach(word -> line.add(word.endsWith(";") ? word.substring(0, word.length() - 1) + "\\;" : word));
        }
        return line;
    }
}
