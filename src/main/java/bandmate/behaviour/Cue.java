package bandmate.behaviour;

import java.time.Duration;

/** Something that happens to the pet, or in front of it. */
public enum Cue {
    START,
    PROMPT,
    DONE,
    /** The same, after the user has had time to wait for it. */
    LONG_TURN_DONE,
    /** A tool has failed. */
    FAILED,
    /** The whole turn has. */
    TURN_FAILED,
    END,
    POKE,
    STROKE,
    FEED,
    LEVEL_UP,
    /** The pet has just taken a new shape, which is being shown. */
    EVOLVED,
    NEW_TOOL,
    SUBAGENT,
    /** Any other sign of life from a session. */
    STIRRING;

    private static final Duration LONG_TURN = Duration.ofMinutes(2);

    public static Cue doneAfter(Duration turn) {
        return turn.compareTo(LONG_TURN) < 0 ? DONE : LONG_TURN_DONE;
    }

    /** Whether only the user can have caused it. */
    boolean isFromUser() {
        return this == START || this == PROMPT || isTouch();
    }

    public boolean isTouch() {
        return this == POKE || this == STROKE || this == FEED;
    }
}
