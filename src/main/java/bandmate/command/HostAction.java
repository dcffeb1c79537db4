package bandmate.command;

/** What only the program that draws the band can do. */
public enum HostAction {
    HIDE,
    SHOW,
    PANE,
    PANE_OFF,
    PANE_FOLLOW,
    PANE_TOGGLE,
    PICK,
    SETUP
}
