package bandmate.agent;

import bandmate.behaviour.Activity;

/** How an agent stands. A later constant is more urgent. */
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

    /** Whether it lasts until the user is back. */
    public boolean isOutcome() {
        return this == DONE || this == FAILED;
    }

    public boolean needsUser() {
        return this == WAITING || isOutcome();
    }
}
