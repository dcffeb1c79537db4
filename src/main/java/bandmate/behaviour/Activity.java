package bandmate.behaviour;

/** What the agent is doing. A later constant outranks an earlier one. */
public enum Activity {
    IDLE,
    WORKING,
    WAITING
}
