package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.Programs;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.NotificationStyle;
import bandmate.terminal.tty.OtherTty;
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
     * passthrough from a hidden pane. Returns which kind it is.
     */
    static Optional<KnownTerminal> showNotification(String text) {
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
        return latest.map(client -> KnownTerminal.named(client.group(3)));
    }

    private static NotificationStyle styleOf(MatchResult client) {
        return KnownTerminal.named(client.group(3)).notifications();
    }
}
