package bandmate.command;

import bandmate.agent.model.Agent;
import java.util.Optional;

/** Takes the user to an agent. It may run programs. */
public interface Navigator {
    /** Returns empty if the user is now there, and otherwise a sentence that says where the agent is. */
    Optional<String> goTo(Agent agent);

    /** Returns to where the last jump began. Returns empty if the user is now there, and otherwise a sentence. */
    default Optional<String> goBack() {
        return Optional.of("There is no jump to go back from.");
    }

    /** The id of the pane that the user is in, if that is known. */
    default Optional<String> currentPane() {
        return Optional.empty();
    }
}
