package bandmate.runtime;

import bandmate.agent.Agent;
import java.util.Optional;

/** Takes the user to an agent. It may run programs. */
public interface Navigator {
    /** Empty once the user is there; otherwise a sentence that says where the agent is. */
    Optional<String> goTo(Agent agent);
}
