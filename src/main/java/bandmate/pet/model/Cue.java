package bandmate.pet.model;

import bandmate.agent.model.CueKind;
import java.time.Duration;

/**
 * An event that the pet can react to.
 */
public enum Cue {
    START,
    PROMPT,
    DONE,
    /**
     * A turn has finished that was long enough to keep the user waiting.
     */
    LONG_TURN_DONE,
    /** A tool has failed. */
    FAILED,
    /**
     * The whole turn has failed.
     */
    TURN_FAILED,
    END,
    POKE,
    STROKE,
    FEED,
    LEVEL_UP,
    /**
     * The pet has just evolved, and the evolution animation is playing.
     */
    EVOLVED,
    NEW_TOOL,
    SUBAGENT,
    /**
     * Any other event from a session.
     */
    OTHER_EVENT;

    private static final Duration LONG_TURN = Duration.ofMinutes(2);

    public static Cue of(CueKind kind) {
        return valueOf(kind.name());
    }

    public static Cue doneAfter(Duration turn) {
        return turn.compareTo(LONG_TURN) < 0 ? DONE : LONG_TURN_DONE;
    }

    /** Whether only the user can have caused it. */
    public boolean isFromUser() {
        return this == START || this == PROMPT || isTouch();
    }

    public boolean isTouch() {
        return this == POKE || this == STROKE || this == FEED;
    }
}
