package bandmate.agent.model;

/** How the agent's last turn ended, until the user has seen that. */
public enum Outcome {
    NONE,
    DONE,
    FAILED
}
