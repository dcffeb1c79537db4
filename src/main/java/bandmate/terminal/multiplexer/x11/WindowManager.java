package bandmate.terminal.multiplexer.x11;

import bandmate.base.process.Programs;
import bandmate.terminal.pane.PaneProcess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks an X11 display's window manager, through wmctrl or else xdotool. */
final class WindowManager {
    /** A row of {@code wmctrl -lp}: the window, its desktop and its process. */
    private static final Pattern LISTED = Pattern.compile("(?m)^0x(\\p{XDigit}{1,8}) +-?\\d+ +(\\d+) ");

    record Owner(long pid, List<Long> windows) {}

    private final List<String> env;
    private final boolean hasWmctrl = Programs.isOnPath("wmctrl");

    WindowManager(String display, PaneProcess occupant) {
        env = new ArrayList<>(occupant.envWith("XAUTHORITY"));
        env.add("DISPLAY=" + display);
    }

    /** Both programs succeed for a window that has closed, so the window is looked for first. */
    boolean activate(long window) {
        String id = String.valueOf(window);
        return hasWmctrl
                ? listed().anyMatch(row -> windowOf(row) == window)
                        && Programs.ask(env, "wmctrl", "-i", "-a", id).isPresent()
                : isManaged(id)
                        && Programs.ask(env, "xdotool", "windowactivate", id).isPresent();
    }

    /** The first of these processes that has a window. */
    Optional<Owner> ownerAmong(List<ProcessHandle> processes) {
        List<MatchResult> listed = hasWmctrl ? listed().toList() : List.of();
        return processes.stream()
                .map(process -> String.valueOf(process.pid()))
                .map(pid -> new Owner(Long.parseLong(pid), hasWmctrl ? windowsIn(listed, pid) : searchWindows(pid)))
                .filter(owner -> !owner.windows().isEmpty())
                .findFirst();
    }

    private Stream<MatchResult> listed() {
        return LISTED.matcher(Programs.ask(env, "wmctrl", "-lp").orElse("")).results();
    }

    private static long windowOf(MatchResult row) {
        return Long.parseLong(row.group(1), 16);
    }

    private static List<Long> windowsIn(List<MatchResult> listed, String pid) {
        return listed.stream()
                .filter(row -> row.group(2).equals(pid))
                .map(WindowManager::windowOf)
                .toList();
    }

    private List<Long> searchWindows(String pid) {
        return Programs.ask(env, "xdotool", "search", "--pid", pid)
                .orElse("")
                .lines()
                .filter(window -> window.matches("\\d{1,10}") && isManaged(window))
                .map(Long::valueOf)
                .toList();
    }

    /** A toolkit also has windows that are never shown, which are on no desktop. */
    private boolean isManaged(String window) {
        return Programs.ask(env, "xdotool", "get_desktop_for_window", window).isPresent();
    }
}
