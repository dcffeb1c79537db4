package bandmate.agent.remote;

import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.base.files.Folders;

/** Records what the user has seen of remote agents, so that every band drops it at once and the link's holder passes it on. */
record SeenMarks(Claims claims) {
    static SeenMarks in(Folders folders) {
        return new SeenMarks(new Inbox(folders.inbox()).claims());
    }

    void mark(Agent agent) {
        claims.claim(keyOf(agent));
    }

    boolean isSeen(Agent agent) {
        return agent.state().isClearable() && claims.isClaimed(keyOf(agent));
    }

    /** A machine's agents become unreachable together, and are cleared together. */
    private static String keyOf(Agent agent) {
        return agent.state() == AgentState.UNREACHABLE
                ? "seen " + agent.location().machine() + " " + agent.since()
                : "seen " + agent.id() + " " + agent.episode();
    }
}
