package bandmate.agent;

import java.time.Instant;
import java.util.Optional;

/** What an agent leaves on the disk, which tells what its hooks do not. */
public interface Evidence {
    /** What the agent's process says of itself. The session may be a later one than the origin's. */
    default Optional<SelfReport> selfReport(Origin origin, Instant now) {
        return Optional.empty();
    }

    /** When the turn was broken off, if that is the last thing that happened. */
    default Optional<Instant> interruptedAt(Origin origin) {
        return Optional.empty();
    }

    /** {@code name} is the one that the user gave the session, or empty. A status that we do not know is absent. */
    record SelfReport(String session, String name, String folder, Optional<Status> status, Need need) {
        static final SelfReport NONE = new SelfReport("", "", "", Optional.empty(), Need.UNKNOWN);
    }
}
