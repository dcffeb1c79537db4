package bandmate.terminal;

import java.util.HashSet;
import java.util.ArrayList;
import bandmate.picture.CellSize;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import bandmate.text.PlainText;
import java.util.Set;

/**
 * How our pane stands in tmux at one moment.
 *
 * @param origin the pane's top left cell on the real screen
 * @param covered whether a zoom or one of tmux's modes hides the pane
 * @param panes each pane of the window, and the pane that it serves if it is a pet's, or else an empty string
 * @param viewers the clients that show the window
 * @param attached the terminal devices of all clients, whatever they show
 */
public record TmuxView(
        String version,
        Pen.Origin origin,
        int windowRows,
        boolean covered,
        boolean panned,
        boolean passthrough,
        boolean focusEvents,
        Map<String, String> panes,
        List<Client> viewers,
        Set<String> attached) {

    static final String OWN_FORMAT = "own|#{version}|#{window_id}|#{pane_top}|#{pane_left}|#{window_height}|#{status}"
            + "|#{status-position}|#{window_zoomed_flag}#{pane_active}|#{pane_in_mode}|#{allow-passthrough}|#{focus-events}";
    static final String PANE_FORMAT = "pane|#{pane_id}|#{" + Tmux.SERVES + "}";
    static final String CLIENT_FORMAT = "client|#{window_id}|#{client_control_mode}|#{client_tty}|#{client_cell_width}"
            + "|#{client_cell_height}|#{client_height}|#{client_termfeatures}|#{client_termtype}";

    /** A real terminal. */
    public record Client(String tty, String name, Optional<CellSize> cell, Protocol protocol) {}

    static Optional<TmuxView> parse(String output) {
        List<String[]> lines = output.lines().map(line -> line.split("\\|", -1)).toList();
        if (lines.isEmpty() || lines.get(0).length != 12) {
            return Optional.empty();
        }
        String[] own = lines.get(0);
        boolean probesSixel = !own[1].matches("(next-)?([12]\\.|3\\.[0-3](?!\\d)).*");
        int statusRows = own[6].equals("on") ? 1 : number(own[6]);
        int windowRows = number(own[5]);
        boolean panned = false;
        Map<String, String> panes = new LinkedHashMap<>();
        List<Client> viewers = new ArrayList<>();
        Set<String> attached = new HashSet<>();
        for (String[] line : lines) {
            if (line[0].equals("client") && line.length >= 9) {
                attached.add(line[3]);
            }
            if (line[0].equals("pane") && line.length == 3) {
                panes.put(line[1], line[2]);
            } else if (line[0].equals("client") && line.length >= 9 && line[1].equals(own[2])) {
                Optional<Boolean> sixel = probesSixel ? Optional.of(line[7].contains("sixel")) : Optional.empty();
                // A control client, such as iTerm2's integration, is handed the pane's text and nothing else.
                Protocol protocol = line[2].equals("1") ? Protocol.BLOCKS : KnownTerminal.protocolInsideTmux(line[8], sixel);
                viewers.add(new Client(
                        line[3], PlainText.of(line[8]), CellSize.reported(number(line[4]), number(line[5])), protocol));
                panned |= !line[6].isEmpty() && number(line[6]) < windowRows + statusRows;
            }
        }
        return Optional.of(new TmuxView(
                own[1],
                new Pen.Origin(number(own[3]) + (own[7].equals("top") ? statusRows : 0), number(own[4])),
                windowRows,
                own[8].equals("10") || !own[9].equals("0"),
                panned,
                !Set.of("0", "off").contains(own[10]),
                Set.of("1", "on").contains(own[11]),
                panes,
                viewers,
                attached));
    }

    private static int number(String text) {
        return text.matches("\\d{1,6}") ? Integer.parseInt(text) : 0;
    }

    public boolean isVisible() {
        return !covered && !viewers.isEmpty();
    }

    /** Passthrough reaches every viewer alike, so viewers that differ all get half-blocks. */
    public Graphics graphics(Optional<Protocol> forced, OptionalInt background) {
        Optional<Client> first = viewers.stream().findFirst();
        boolean alike = viewers.stream().map(viewer -> List.of(viewer.protocol(), viewer.cell())).distinct().count() == 1;
        Protocol found = alike && !panned ? first.orElseThrow().protocol() : Protocol.BLOCKS;
        return new Graphics(forced.orElse(found), first.flatMap(Client::cell).orElse(CellSize.ASSUMED), background, true);
    }

    /** The pane of the pet that serves this pane, or this pane if it is itself a pet's. */
    public Optional<String> petPaneFor(String pane) {
        return panes.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pane)
                        || (entry.getKey().equals(pane) && !entry.getValue().isEmpty()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The panes that a pet follows: the one that it serves, and the rest of the window that has no pet of its own. */
    public List<String> followedFrom(String served) {
        return panes.keySet().stream()
                .filter(pane -> pane.equals(served) || petPaneFor(pane).isEmpty())
                .toList();
    }
}
