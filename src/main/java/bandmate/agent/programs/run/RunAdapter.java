package bandmate.agent.programs.run;

import bandmate.agent.model.Event;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;

/** A command under {@code bandmate run}. Each of its events has its label in place of a tool's name. */
public final class RunAdapter implements Adapter {
    /** As run.sh gives it. */
    public static final String NAME = "run";

    @Override
    public Task taskOf(String tool) {
        return Task.RUNNING;
    }

    @Override
    public String nameIn(Event event) {
        return event.detail();
    }

    @Override
    public boolean isCommand() {
        return true;
    }
}
