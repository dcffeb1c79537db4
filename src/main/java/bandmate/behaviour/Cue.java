package bandmate.behaviour;

/** Something that happens to the pet, or in front of it. */
public enum Cue {
    START,
    PROMPT,
    DONE,
    /** A tool has failed. */
    FAILED,
    /** The whole turn has. */
    TURN_FAILED,
    END,
    POKE,
    STROKE,
    NEW_TOOL,
    SUBAGENT,
    /** Any other sign of life from a session. */
    STIRRING;

    public boolean isTouch() {
        return this == POKE || this == STROKE;
    }
}
