package bandmate.behaviour;

/** The kind of work that an agent is at, going by a tool's name alone. */
public enum Task {
    THINKING,
    READING,
    EDITING,
    RUNNING,
    BROWSING,
    DELEGATING,
    COMPACTING
}
