package bandmate.terminal.tmux;

import bandmate.system.Programs;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.NotificationStyle;
import bandmate.terminal.OtherTty;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The real terminals that are attached to the tmux server around us, or else to the user's usual one. */
public final class TmuxClients {
    private static final Pattern QUALIFIED_PANE = Pattern.compile("(\\d+)(%\\d+)");
    private static final Pattern CLIENT = Pattern.compile("(?m)^(\\d{1,18})\\|0\\|(/dev/[\\w/]+)\\|(.*)$");

    private TmuxClients() {}

    /**
     * Notifies on the terminal that was used last, of those that can. It is written to directly, since tmux drops what a
     * hidden pane passes through. Returns false if there is none.
     */
    public static boolean showNotification(String text) {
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

    /** A pane as hooks report it, as {@code SESSION:WINDOW.PANE}. Empty if it is gone, or is another server's. */
    public static Optional<String> addressOf(String qualifiedPane) {
        Matcher pane = QUALIFIED_PANE.matcher(qualifiedPane);
        if (!pane.matches()) {
            return Optional.empty();
        }
        String wanted = qualifiedPane + " ";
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

    /** Brings the pane before the user, in whichever window and session it is. Returns false if it cannot be found. */
    public static boolean switchTo(String qualifiedPane) {
        if (addressOf(qualifiedPane).isEmpty()) {
            return false;
        }
        String pane = qualifiedPane.substring(qualifiedPane.indexOf('%'));
        // With no client attached the first fails, and the second has the pane waiting for the next.
        return Programs.ask("tmux", "switch-client", "-t", pane).isPresent()
                || Programs.ask("tmux", "select-window", "-t", pane, ";", "select-pane", "-t", pane)
                        .isPresent();
    }
}
