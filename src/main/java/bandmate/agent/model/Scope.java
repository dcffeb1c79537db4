package bandmate.agent.model;

import java.util.List;
import java.util.Set;

/** Which agents a band follows. */
public sealed interface Scope {
    boolean includes(Agent agent);

    /** Where two processes have the followed session open, a band follows the one that started it. */
    default Scope narrowedTo(Set<Long> ancestors, List<Agent> agents) {
        return this;
    }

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

        @Override
        public Scope narrowedTo(Set<Long> ancestors, List<Agent> agents) {
            for (Agent agent : agents) {
                if (agent.session().equals(id)
                        && ancestors.contains(agent.location().process().pid())) {
                    return new OneSession(agent.id());
                }
            }
            return this;
        }
    }

    /** The agents in these panes, and the one that events with neither a session nor a tmux pane drive. */
    record Panes(Set<String> panes) implements Scope {
        @Override
        public boolean includes(Agent agent) {
            String pane = agent.location().pane();
            return panes.contains(pane) || (agent.session().isEmpty() && !Origin.isInTmux(pane));
        }
    }
}
