package bandmate.terminal.multiplexer.tmux;

import bandmate.base.PlainText;
import bandmate.base.Versions;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.PaneOrigin;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.WindowSize;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What we ask tmux to print about our pane, its window's panes and the clients, and how that is read. */
final class TmuxReport {
    private static final List<String> OWN = List.of(
            "version",
            "window_id",
            "pane_top",
            "pane_left",
            "window_height",
            "pane_at_bottom",
            "status",
            "status-position",
            "window_zoomed_flag",
            "pane_active",
            "pane_in_mode",
            "allow-passthrough",
            "focus-events");
    private static final List<String> PANE = List.of("pane_id", Tmux.SERVES, FollowingPane.FOLLOWS);
    /** The name comes last, since a terminal may put anything in it. */
    private static final List<String> CLIENT = List.of(
            "window_id",
            "client_control_mode",
            "client_tty",
            "client_cell_width",
            "client_cell_height",
            "client_width",
            "client_height",
            "client_discarded",
            "client_pid",
            "client_termfeatures",
            "client_termname",
            "client_termtype");

    static final String OWN_FORMAT = format("own", OWN);
    static final String PANE_FORMAT = format("pane", PANE);
    static final String CLIENT_FORMAT = format("client", CLIENT);

    private record Line(List<String> variables, List<String> values) {
        String text(String variable) {
            return values.get(variables.indexOf(variable));
        }

        /** A flag or an option that is on counts as 1. */
        int number(String variable) {
            String text = text(variable);
            return text.matches("\\d{1,9}") ? Integer.parseInt(text) : text.equals("on") || text.equals("all") ? 1 : 0;
        }

        boolean isOn(String variable) {
            return number(variable) > 0;
        }
    }

    private TmuxReport() {}

    private static String format(String tag, List<String> variables) {
        return tag + "|#{" + String.join("}|#{", variables) + "}";
    }

    private static List<Line> lines(String output, String tag, List<String> variables) {
        return output.lines()
                .filter(line -> line.startsWith(tag + "|"))
                .map(line -> List.of(line.substring(tag.length() + 1).split("\\|", variables.size())))
                .filter(values -> values.size() == variables.size())
                .map(values -> new Line(variables, values))
                .toList();
    }

    static Optional<TmuxView> parse(String output) {
        return lines(output, "own", OWN).stream().findFirst().map(own -> view(own, output));
    }

    private static TmuxView view(Line own, String output) {
        Map<String, String> panes = new LinkedHashMap<>();
        lines(output, "pane", PANE).forEach(pane -> panes.put(pane.text("pane_id"), pane.text(Tmux.SERVES)));
        List<Line> clients = lines(output, "client", CLIENT);
        List<Line> viewers = clients.stream()
                .filter(client -> client.text("window_id").equals(own.text("window_id")))
                .toList();
        int statusAbove = own.text("status-position").equals("top") ? own.number("status") : 0;
        int neededRows = own.number("window_height") + own.number("status");
        return new TmuxView(
                own.text("version"),
                new PaneOrigin(own.number("pane_top") + statusAbove, own.number("pane_left")),
                own.number("window_height"),
                own.isOn("pane_at_bottom") && statusAbove == own.number("status"),
                (own.isOn("window_zoomed_flag") && !own.isOn("pane_active")) || own.isOn("pane_in_mode"),
                viewers.stream().anyMatch(viewer -> viewer.number("client_height") < neededRows),
                own.isOn("allow-passthrough"),
                own.isOn("focus-events"),
                panes,
                lines(output, "pane", PANE).stream()
                        .anyMatch(pane -> !pane.text(FollowingPane.FOLLOWS).isEmpty()),
                viewers.stream()
                        .map(viewer -> client(viewer, own.text("version")))
                        .toList(),
                clients.stream().map(client -> client.text("client_tty")).collect(Collectors.toSet()));
    }

    private static Optional<Boolean> guessSixel(String name, Line client) {
        return KnownTerminal.named(name) == KnownTerminal.XTERM
                ? Optional.of(!XtermSixel.isInDoubt(client.number("client_pid")))
                : Optional.empty();
    }

    private static TmuxView.Client client(Line client, String version) {
        String name = PlainText.of(
                client.text(client.text("client_termtype").isEmpty() ? "client_termname" : "client_termtype"));
        Optional<Boolean> sixel = Versions.isBefore(version, "3.4")
                ? guessSixel(name, client)
                : Optional.of(client.text("client_termfeatures").contains("sixel"));
        // A control client, such as iTerm2's integration, is handed the pane's text and nothing else.
        Protocol protocol =
                client.isOn("client_control_mode") ? Protocol.BLOCKS : KnownTerminal.protocolInsideTmux(name, sixel);
        WindowSize window = new WindowSize(
                client.number("client_width"),
                client.number("client_height"),
                CellSize.reported(client.number("client_cell_width"), client.number("client_cell_height")),
                false);
        return new TmuxView.Client(client.text("client_tty"), name, window, protocol, client.text("client_discarded"));
    }
}
