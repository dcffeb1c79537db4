package bandmate.agent;

import bandmate.text.Words;
import java.util.EnumSet;
import java.util.List;

/** What an event says. */
public enum EventKind {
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
    FEED,
    /** The agent wakes itself, because a subagent or a background command has ended. */
    RESUME,
    TOOL_END,
    /** The same as {@code failed} and then {@code idle}. */
    TURN_FAILED,
    COMPACTING,
    COMPACTED,
    /** The same turn stops once more, after a hook of the user's sent it back to work. */
    DONE_AGAIN,
    SUBAGENT_START,
    SUBAGENT_STOP,
    /** All the subagents that still run, parted by commas. */
    SUBAGENTS,
    /** The host that relayed the agent's state no longer knows it, so the hooks are believed again. */
    UNKNOWN,
    /** The user has come back to a turn that was done or had failed. */
    SEEN,
    /** How full the agent is. */
    MEASURED;

    /** Whether it only adds to what is known of an agent, and is no sign of its life. */
    boolean isRemark() {
        return this == SEEN || this == MEASURED;
    }

    public boolean isTouch() {
        return this == POKE || this == STROKE || this == FEED;
    }

    boolean setsState() {
        return EnumSet.of(PROMPT, WORKING, WAITING, DONE, IDLE).contains(this);
    }

    /** Those that a user or another tool may send. */
    public static List<String> sendable() {
        return EnumSet.range(START, FEED).stream().map(Words::of).toList();
    }
}
