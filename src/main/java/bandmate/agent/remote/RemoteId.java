package bandmate.agent.remote;

import bandmate.agent.model.Agent;
import bandmate.agent.model.Identity;
import java.util.Set;

/** Identifies an agent of another machine by that machine's name and the id that the agent has there. */
record RemoteId(String machine, String idThere) {
    static RemoteId of(Agent agent) {
        return new RemoteId(
                agent.location().machine(), agent.id().substring(agent.id().lastIndexOf('\t') + 1));
    }

    /** A local agent's id has at most one field after its session, so the two never match. */
    Identity identity(String session, String program) {
        return new Identity("remote\t" + machine + "\t" + idThere, session, program, Set.of());
    }
}
