package bandmate.multiplexer.tmux;

import bandmate.system.Programs;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.NotificationStyle;
import bandmate.terminal.OtherTty;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The real terminals that are attached to the tmux server around us, or else to the user's usual one. */
final class TmuxClients {
    private static final Pattern CLIENT = Pattern.compile("(?m)^(\\d{1,18})\\|0\\|(/dev/[\\w/]+)\\|(.*)$");

    private TmuxClients() {}

    /**
     * Notifies on the most recently used terminal that supports it. It writes to the tty directly, because tmux drops
     * passthrough from a hidden pane. Returns false if there is none.
     */
    static boolean showNotification(String text) {
        String clients = Programs.ask(
                        "tmux",
                        "list-clients",
                        "-F",
                        "#{client_activity}|#{client_control_mode}|#{client_tty}|#{client_termtype}")
                .orElse("");
        Optional<MatchResult> latest = CLIENT.matcher(clients)
                .results()
                .filter(client -> styleOf(client) != NotificationStyle.NONE)
                .max(Comparator.comparingLong(client -> Long.parseLong(client.group(1))));
        latest.ifPresent(client ->
                new OtherTty(Path.of(client.group(2))).write(styleOf(client).sequence(text)));
        return latest.isPresent();
    }

    private static NotificationStyle styleOf(MatchResult client) {
        return KnownTerminal.named(client.group(3)).notifications();
    }

    /** The pane as {@code SESSION:WINDOW.PANE}. Empty if it is gone or belongs to another server. */
    static Optional<String> addressOf(PaneId pane) {
        String wanted = pane.qualified() + " ";
        return Programs.ask(
                        "tmux",
                        "-u",
                        "list-panes",
                        "-a",
                        "-F",
                        "#{pid}#{pane_id} #{session_name}:#{window_index}.#{pane_index}")
                .flatMap(panes ->
                        panes.lines().filter(line -> line.startsWith(wanted)).findFirst())
                .map(line -> PlainText.of(line.substring(wanted.length())));
    }

    /** Shows the pane, in whichever window and session it is. Returns false if it cannot be found. */
    static boolean switchTo(PaneId id) {
        if (addressOf(id).isEmpty()) {
            return false;
        }
        String pane = id.local();
        // switch-client fails with no client attached. Selecting the pane shows it to the next one that attaches.
        return Programs.ask("tmux", "switch-client", "-t", pane).isPresent()
                || Programs.ask("tmux", "select-window", "-t", pane, ";", "select-pane", "-t", pane)
                        .isPresent();
    }
}
