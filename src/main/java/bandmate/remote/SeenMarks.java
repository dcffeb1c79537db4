package bandmate.remote;

import bandmate.agent.Agent;
import bandmate.agent.AgentState;
import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.system.Folders;

/** Records what the user has seen of remote agents, so that every pet drops it at once and the link's holder passes it on. */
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
