package bandmate.terminal.multiplexer.tmux;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server that a process's {@code TMUX} variable names, and the id of the session in which that process was started. */
record TmuxServer(String socket, String pid, String session) {
    /** The value is SOCKET,PID,SESSION, and the socket's path may have commas too. */
    private static final Pattern VALUE = Pattern.compile("(.*),([^,]*),([^,]*)", Pattern.DOTALL);

    static Optional<TmuxServer> namedBy(Map<String, String> variables) {
        Matcher parts = VALUE.matcher(variables.getOrDefault("TMUX", ""));
        return parts.matches()
                ? Optional.of(new TmuxServer(parts.group(1), parts.group(2), "$" + parts.group(3)))
                : Optional.empty();
    }
}
