package bandmate.agent;

import bandmate.agent.connect.Connector;
import bandmate.behaviour.Task;
import java.util.Optional;

/** All that we know of one agent's program. */
public interface Adapter {
    /** For an agent of which nothing is known but its events. */
    Adapter NONE = tool -> Task.THINKING;

    Task taskOf(String tool);

    /** What a dialog about this tool asks for. */
    default Need needOf(String tool) {
        return Need.PERMISSION;
    }

    /** One for each agent, since it may remember what it has read. */
    default Evidence newEvidence() {
        return new Evidence() {};
    }

    /** The name that an event gives its agent, or empty. */
    default String nameIn(Event event) {
        return "";
    }

    /** Whether it lives for one turn, as a command does. Its outcome then outlasts its process, and it is never part of another agent. */
    default boolean isOneTurn() {
        return false;
    }

    /** Empty unless {@code bandmate connect} takes it. */
    default Optional<Connector> connector() {
        return Optional.empty();
    }
}
