package bandmate.multiplexer.tmux;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server that a process's {@code TMUX} variable names. */
record TmuxServer(String socket, String pid) {
    /** The value is SOCKET,PID,SESSION, and the socket's path may have commas too. */
    private static final Pattern VALUE = Pattern.compile("(.*),([^,]*),[^,]*", Pattern.DOTALL);

    static Optional<TmuxServer> namedBy(Map<String, String> variables) {
        Matcher parts = VALUE.matcher(variables.getOrDefault("TMUX", ""));
        return parts.matches() ? Optional.of(new TmuxServer(parts.group(1), parts.group(2))) : Optional.empty();
    }
}
