package bandmate.agent;

import bandmate.behaviour.Activity;

/** The name of an agent's state. A later constant is more urgent. */
public enum AgentState {
    IDLE(Activity.IDLE),
    WORKING(Activity.WORKING),
    DONE(Activity.IDLE),
    FAILED(Activity.IDLE),
    WAITING(Activity.WAITING);

    private final Activity activity;

    AgentState(Activity activity) {
        this.activity = activity;
    }

    public Activity activity() {
        return activity;
    }

    /** Whether it is the end of a turn, which is shown until the user has seen it. */
    public boolean isOutcome() {
        return this == DONE || this == FAILED;
    }

    public boolean needsUser() {
        return this == WAITING || isOutcome();
    }
}
