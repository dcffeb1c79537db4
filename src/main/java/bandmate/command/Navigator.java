package bandmate.command;

import bandmate.agent.model.Agent;
import java.util.Optional;

/** Takes the user to an agent. It may run programs. */
public interface Navigator {
    /** Returns empty if the user is now there, and otherwise a sentence that says where the agent is. */
    Optional<String> goTo(Agent agent);

    /** The id of the pane that the user is in, if that is known. */
    default Optional<String> currentPane() {
        return Optional.empty();
    }
}
