package bandmate.agent.model;

/** What an agent has just done, or what the user has done to it. */
public enum CueKind {
    START,
    PROMPT,
    DONE,
    /** A tool has failed. */
    FAILED,
    /** The whole turn has failed. */
    TURN_FAILED,
    END,
    POKE,
    STROKE,
    FEED,
    MOVE,
    BALL,
    SUBAGENT,
    /** Any other event from a session. */
    OTHER_EVENT;

    public boolean isTouch() {
        return this == POKE || this == STROKE || this == FEED;
    }

    public boolean isGame() {
        return this == MOVE || this == BALL;
    }
}
