package bandmate.session;

import java.util.Set;

/** Which sessions a pet follows. */
public sealed interface Scope {
    boolean includes(String session, String pane);

    record Everything() implements Scope {
        @Override
        public boolean includes(String session, String pane) {
            return true;
        }
    }

    record OneSession(String id) implements Scope {
        @Override
        public boolean includes(String session, String pane) {
            return id.equals(session);
        }
    }

    /** The agents in these tmux panes, and events that name neither a session nor a pane. */
    record Panes(Set<String> panes) implements Scope {
        @Override
        public boolean includes(String session, String pane) {
            return panes.contains(pane) || (session.isEmpty() && pane.isEmpty());
        }
    }
}
