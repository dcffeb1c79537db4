package bandmate.agent.model;

/**
 * The kind of work that an agent is doing, judged only by the tool's name.
 */
public enum Task {
    THINKING,
    READING,
    EDITING,
    RUNNING,
    BROWSING,
    DELEGATING,
    COMPACTING
}
