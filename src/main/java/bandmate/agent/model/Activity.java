package bandmate.agent.model;

/**
 * What the agent is doing, in rising order of priority.
 */
public enum Activity {
    IDLE,
    WORKING,
    WAITING
}
