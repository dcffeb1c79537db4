package bandmate.agent;

import java.util.Set;

/** Which agents a pet follows. */
public sealed interface Scope {
    boolean includes(Agent agent);

    record Everything() implements Scope {
        @Override
        public boolean includes(Agent agent) {
            return true;
        }
    }

    record OneSession(String id) implements Scope {
        @Override
        public boolean includes(Agent agent) {
            return agent.isKnownAs(id);
        }
    }

    /** The agents in these tmux panes, and those that name neither a session nor a pane. */
    record Panes(Set<String> panes) implements Scope {
        @Override
        public boolean includes(Agent agent) {
            String pane = agent.origin().pane();
            return panes.contains(pane) || (agent.session().isEmpty() && pane.isEmpty());
        }
    }
}
