package bandmate.agent.tracking;

import bandmate.agent.connect.Connector;
import bandmate.agent.model.Event;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import java.time.Duration;
import java.util.Optional;

/** What is particular to one agent's program. */
public interface Adapter {
    /** For an agent of which nothing is known but its events. */
    Adapter NONE = tool -> Task.THINKING;

    Task taskOf(String tool);

    /** What a dialog about this tool asks for. */
    default Need needOf(String tool) {
        return Need.PERMISSION;
    }

    /** How long a request for permission must stay unanswered before its hook is believed, if a machine may answer it. */
    default Duration permissionDelay() {
        return Duration.ZERO;
    }

    /** How long after a turn's last hook the agent may still start on a queued prompt. The outcome is held back that long. */
    default Duration outcomeDelay() {
        return Duration.ZERO;
    }

    /** One for each session, since it may remember what it has read. By default only its processes are looked at. */
    default Evidence newEvidence() {
        return new Evidence() {};
    }

    /** The name that an event gives its agent, or empty. */
    default String nameIn(Event event) {
        return "";
    }

    /** Whether it is a command, which has one turn. Its outcome outlasts its process, and it is never part of another agent. */
    default boolean isCommand() {
        return false;
    }

    /** Whether several of its processes can show one running session, each of which reports all that happens in it. */
    default boolean sharesSessions() {
        return false;
    }

    /** Empty unless {@code bandmate connect} takes it. */
    default Optional<Connector> connector() {
        return Optional.empty();
    }
}
