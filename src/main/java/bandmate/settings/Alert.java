package bandmate.settings;

/** How to tell a user who is looking elsewhere that the agent is waiting. */
public enum Alert {
    OFF,
    BELL,
    DESKTOP
}
