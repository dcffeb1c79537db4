package bandmate.agent.remote;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One run of a machine's command. Only its listener is called on another thread, and no method waits. */
public interface Connection {
    /** Opens a connection. The listener is called when there is a new report or the connection has failed. */
    interface Opener {
        Connection open(List<String> command, Runnable listener);
    }

    /** The latest report, if it has not been taken yet. */
    Optional<List<AgentRow>> takeReport();

    /** When the other side last answered. Empty before its first report. */
    Optional<Instant> lastHeard();

    /** Why it has ended, in words for the user. Empty while it is open. */
    Optional<String> failure();

    /** Call it only after the first report, since until then the shell reads the input. */
    void send(Request request);

    void close();
}
