package bandmate.session;

import bandmate.text.Words;
import java.util.EnumSet;
import java.util.List;

/** What an event says. */
public enum Kind {
    START,
    PROMPT,
    WORKING,
    WAITING,
    DONE,
    FAILED,
    IDLE,
    END,
    POKE,
    STROKE,
    SUBAGENT_START,
    SUBAGENT_STOP,
    /** The host that relayed the agent's state no longer knows it, so the hooks are believed again. */
    UNKNOWN;

    public boolean isTouch() {
        return this == POKE || this == STROKE;
    }

    /** Those that a user or another tool may send. */
    public static List<String> sendable() {
        return EnumSet.range(START, STROKE).stream().map(Words::of).toList();
    }
}
