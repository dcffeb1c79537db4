package bandmate.agent;

/** All that we know of one agent's program. */
public interface Adapter {
    /** For an agent of which nothing is known but its events. */
    Adapter NONE = new Adapter() {
        @Override
        public Task taskOf(String tool) {
            return Task.THINKING;
        }

        @Override
        public Evidence newEvidence() {
            return new Evidence() {};
        }
    };

    Task taskOf(String tool);

    /** What a dialog about this tool asks for. */
    default Need needOf(String tool) {
        return Need.PERMISSION;
    }

    /** One for each agent, since it may remember what it has read. */
    Evidence newEvidence();
}
