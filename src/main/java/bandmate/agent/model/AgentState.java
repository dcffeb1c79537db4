package bandmate.agent.model;

/** The name of an agent's state. A later constant is more urgent. */
public enum AgentState {
    IDLE(Activity.IDLE),
    WORKING(Activity.WORKING),
    /** It runs on another machine, and the link to that is down. */
    UNREACHABLE(Activity.IDLE),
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

    /** Whether it is shown only until the user has seen it. */
    public boolean isClearable() {
        return isOutcome() || this == UNREACHABLE;
    }

    public boolean needsUser() {
        return this == WAITING || isOutcome();
    }
}
