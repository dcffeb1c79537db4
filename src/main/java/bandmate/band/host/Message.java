package bandmate.band.host;

import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.EventKind;
import java.util.Set;

/** Everything that a band reacts to. */
public sealed interface Message {
    /** What the host can show has changed. */
    record Resized(HostCapabilities capabilities) implements Message {}

    /** The pointer is over this place in the band. A row that is not known is negative. */
    record Pointer(int row, double column, boolean click) implements Message {}

    /** A line as typed at the prompt. */
    record Typed(String line) implements Message {}

    /**
     * The host reports an event of its agent. A session that is not empty is followed from then on.
     *
     * @param firstHand whether the kind is the agent's state, known for certain
     */
    record Relayed(EventKind kind, String session, boolean firstHand) implements Message {}

    /** The host reports its agent's context and rate limit usage. */
    record Measured(ContextUsage usage) implements Message {}

    /** The terminal of the host's agent has gained or lost the focus. */
    record FocusChanged(boolean focused) implements Message {}

    /** The user has typed to the host's agent. */
    record UserInput() implements Message {}

    /** The band now stands for the agents in these panes. */
    record Serving(Set<String> panes) implements Message {}

    /** The host has found a reason to give a hint. */
    record Hinted(Hint hint) implements Message {}

    /** Background work has a result for the loop. */
    record Callback(Runnable task) implements Message {}

    /** The host could not show a notification after all. */
    record NotificationRefused(String text) implements Message {}

    /** Another thread has met a bug. */
    record Crashed(Throwable bug) implements Message {}

    /** The host's input has ended. The band quits once it has carried out the commands that it was sent. */
    record InputEnded() implements Message {}

    /** The band is to quit soon, even if a command is stuck. */
    record Quit() implements Message {}
}
