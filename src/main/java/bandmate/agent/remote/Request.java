package bandmate.agent.remote;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A line that a link sends to the watcher on the other machine. Each is answered, with a report or with {@link #NO_CHANGE}.
 *
 * @param id the agent that it is about, as {@link AgentRow#linkIdOf} gives it
 */
public record Request(
        @Nullable String type,
        @Nullable String id,
        @Nullable String episode) {
    public static final String PING = "ping";
    public static final String SEEN = "seen";
    public static final String JUMP = "jump";

    public static final String NO_CHANGE = "{}";

    /** A watcher that has had no request for this long takes the link for dead, and exits. */
    public static final Duration WATCHER_TIMEOUT = Duration.ofSeconds(20);
}
