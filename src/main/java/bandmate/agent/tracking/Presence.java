package bandmate.agent.tracking;

/** Whether a session is still there. */
enum Presence {
    LIVE,
    /** It has just ended, but its process may be about to go on under a new session id. */
    ENDING,
    /** A command that has exited, whose result is still shown. */
    EXITED,
    GONE
}
