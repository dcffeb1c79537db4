package bandmate.agent;

import bandmate.system.Processes;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** What an agent leaves on the disk, which tells what its hooks do not. */
public interface Evidence {
    /** What the agent's process says of itself. The session may be a later one than the origin's. */
    default Optional<SelfReport> selfReport(Origin origin, Instant now) {
        return Optional.empty();
    }

    /** How the turn was broken off, if that is the last thing that happened. */
    default Optional<Ending> silentEnding(Origin origin) {
        return Optional.empty();
    }

    /** The processes among which a tool that the user has just allowed would be, and a time no later than each one's start. */
    default Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
        return processes.childrenOf(origin.process().pid());
    }

    /** By an error, or else by the user. */
    record Ending(Instant at, boolean failed) {}

    /** {@code name} is the one that the user gave the session, or empty. A status that we do not know is absent. */
    record SelfReport(String session, String name, String folder, Optional<Status> status, Need need) {
        static final SelfReport NONE = new SelfReport("", "", "", Optional.empty(), Need.UNKNOWN);
    }
}
