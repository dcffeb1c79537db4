package bandmate.agent.model;

import bandmate.base.Words;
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
    /** The user asks the pets to play. A move's detail names it. */
    MOVE,
    BALL,
    /** A prompt that was sent while the agent worked, and that it will take up later. */
    QUEUED,
    /** The agent wakes itself, because a subagent or a background command has ended. */
    RESUME,
    TOOL_END,
    /** The same as {@code failed} and then {@code idle}. */
    TURN_FAILED,
    /** A command's process has gone. Its turn has failed, unless it had ended already. */
    KILLED,

    COMPACTING,
    COMPACTED,
    /** The same turn stops once more, after a hook of the user's sent it back to work. */
    DONE_AGAIN,
    SUBAGENT_START,
    SUBAGENT_STOP,
    /** All the subagents that still run, separated by commas. */
    SUBAGENTS,

    /** Follows {@link #SUBAGENTS} if the agent also has teammates, at work or not. */
    TEAMMATES,
    /** The host that relayed the agent's state no longer knows it, so the hooks are believed again. */
    UNKNOWN,
    /** The user has come back to a turn that was done or had failed. */
    SEEN,
    /** How much of its context and rate limit the agent has used. */
    MEASURED;

    /** Whether it is about an agent but not from it, and so does not show that the agent is alive. */
    public boolean isAnnotation() {
        return this == SEEN || this == MEASURED;
    }

    public boolean isTouch() {
        return this == POKE || this == STROKE || this == FEED;
    }

    /** Whether it is for the pets, and says nothing of any agent. */
    public boolean isForPets() {
        return isTouch() || this == MOVE || this == BALL;
    }

    /** Whether it marks a point in the turn. Tool calls do not: they are frequent, and a log's summary drops most of them. */
    public boolean isMilestone() {
        return this != WORKING && this != TOOL_END && this != FAILED;
    }

    public boolean setsState() {
        return this == PROMPT || this == WORKING || this == WAITING || this == DONE || this == IDLE;
    }

    /** The kinds that a user or another tool may send, which are those declared up to {@link #FEED}. */
    public static List<String> sendable() {
        return EnumSet.range(START, FEED).stream().map(Words::of).toList();
    }
}
