package bandmate.terminal.multiplexer.kitty;

import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Drives kitty by its remote control. Only the socket is used, since the answers on a tty would be typed into its program. */
record KittyPane(String id, String window, String address) implements SplitPane {
    private static final String SETTINGS =
            "put 'allow_remote_control socket-only' and 'listen_on unix:/tmp/kitty' in kitty.conf, and restart kitty";

    private static final String ADVICE = "To jump there, " + SETTINGS + ".";
    private static final String LAYOUT = "splits";

    @Override
    public Selection select(PaneProcess occupant) {
        Programs.Result result = control(List.of("focus-window", "--match", "id:" + window));
        if (result.succeeded()) {
            return new Selection.Shown();
        }
        return new Selection.Failed("kitty", isRefusal(result) ? ADVICE : "");
    }

    @Override
    public String advice() {
        return listens() ? "" : ADVICE;
    }

    private boolean isRefusal(Programs.Result result) {
        return !listens() || result.output().contains("Remote control is ");
    }

    private boolean listens() {
        return address.startsWith("unix:") || address.startsWith("tcp:");
    }

    @Override
    public boolean showsPixels() {
        return true;
    }

    @Override
    public void openBand(BandLaunch launch) {
        useSplitsLayout();
        List<String> options = List.of(
                "launch", "--match", "window_id:" + window, "--location=hsplit", "--keep-focus", "--title=bandmate");
        List<String> newerOptions = List.of(
                "--next-to=id:" + window, "--bias=" + (100.0 * (launch.rows(true) + 0.5) / launch.servedRows()));
        // An older kitty splits its tab's active window in half.
        if (!control(joined(options, newerOptions, launch.program())).succeeded()) {
            require(joined(options, List.of(), launch.program()));
        }
    }

    private static List<String> joined(List<String> options, List<String> more, List<String> program) {
        return Stream.of(options, more, program).flatMap(List::stream).toList();
    }

    /** No other layout can put one window under another. A switch would rearrange a tab that has several. */
    private void useSplitsLayout() {
        Map<?, ?> tab = ownTab();
        if (LAYOUT.equals(tab.get("layout"))) {
            return;
        } else if (objectsIn(tab, "windows").count() > 1) {
            throw new Problem("kitty can put the pet under this window only in its splits layout. "
                    + "Change this tab's layout with Ctrl+Shift+L, and try again");
        } else if (!control(List.of("goto-layout", "--match", "window_id:" + window, LAYOUT))
                .succeeded()) {
            throw new Problem("the pet's pane needs kitty's splits layout. Add it to enabled_layouts in kitty.conf");
        }
    }

    private Map<?, ?> ownTab() {
        Map<String, Object> listing =
                Json.readObject("{\"all\":" + require(List.of("ls")) + "}", "kitty's list of windows");
        return objectsIn(listing, "all")
                .flatMap(osWindow -> objectsIn(osWindow, "tabs"))
                .filter(tab ->
                        objectsIn(tab, "windows").anyMatch(listed -> window.equals(String.valueOf(listed.get("id")))))
                .findFirst()
                .orElseThrow(() -> new Problem("kitty no longer has this window"));
    }

    private static Stream<Map<?, ?>> objectsIn(Map<?, ?> object, String field) {
        return object.get(field) instanceof List<?> items
                ? items.stream().filter(Map.class::isInstance).<Map<?, ?>>map(item -> (Map<?, ?>) item)
                : Stream.empty();
    }

    @Override
    public void resizeBand(Pane band, int moreRows) {
        if (band instanceof KittyPane own) {
            control(List.of(
                    "resize-window", "--match", "id:" + own.window, "--axis=vertical", "--increment=" + moreRows));
        }
    }

    private String require(List<String> command) {
        Programs.Result result = control(command);
        if (!result.succeeded()) {
            throw new Problem(
                    isRefusal(result)
                            ? "kitty does not let other programs open a pane. To allow it, " + SETTINGS
                            : "kitty says: " + result.lastLine());
        }
        return result.output();
    }

    /** Kitten came with kitty 0.27, and starts much sooner. */
    private Programs.Result control(List<String> command) {
        return listens()
                ? Programs.run(List.of(Programs.isOnPath("kitten") ? "kitten" : "kitty", "@", "--to", address), command)
                : new Programs.Result(false, "");
    }
}
