package bandmate.runtime;

import bandmate.agent.ContextUsage;
import bandmate.agent.EventKind;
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

    /** The host has found why there are no real pixels. */
    record Hinted(PixelHint hint) implements Message {}

    /** The user can see the band, and would choose another pet in this way. */
    record PetHinted(PetHint hint) implements Message {}

    /** The band takes much of the window, and the host has a perch. */
    record Crowded() implements Message {}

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
