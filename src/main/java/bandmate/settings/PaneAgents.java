package bandmate.settings;

/** Which agents get a creature in a pet's pane. */
public enum PaneAgents {
    /** Those of the pane's own window come first. */
    ALL,
    WINDOW
}
