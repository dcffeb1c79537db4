package bandmate.agent;

import bandmate.behaviour.Activity;

/** How an agent stands. */
public enum AgentState {
    IDLE(Activity.IDLE),
    WORKING(Activity.WORKING),
    WAITING(Activity.WAITING),
    DONE(Activity.IDLE),
    FAILED(Activity.IDLE);

    private final Activity activity;

    AgentState(Activity activity) {
        this.activity = activity;
    }

    public Activity activity() {
        return activity;
    }
}
