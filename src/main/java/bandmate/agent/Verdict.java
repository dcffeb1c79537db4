package bandmate.agent;

import bandmate.behaviour.Activity;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** An agent's state, worked out from its turn and from what is known at first hand. */
record Verdict(AgentState state, Instant since, String episode) {
    /** How long a prompt is believed over a record that has yet to catch up with it. */
    private static final Duration PROMPT_GRACE = Duration.ofMillis(1_500);

    /** An agent goes idle at once after its last Stop, unless a hook of the user's is slow or sends it back to work. */
    private static final Duration PROMPT_IDLING = Duration.ofSeconds(2);

    /** The status says whether the agent is busy, and the turn says how it came to an end. */
    static Verdict of(Turn turn, Status status, BooleanSupplier interrupted, Instant now) {
        if (status.activity() == Activity.WAITING) {
            return new Verdict(
                    AgentState.WAITING,
                    status.since(),
                    String.valueOf(status.since().toEpochMilli()));
        } else if (status.activity() == Activity.WORKING) {
            boolean sameTurn = turn.isBusy(now) || !status.since().isAfter(turn.changed());
            return working(sameTurn ? turn.began() : status.since());
        } else if (turn.began().isAfter(status.since())
                && turn.phase() != Turn.Phase.IDLE
                && Ages.isUnder(PROMPT_GRACE, turn.began(), now)) {
            return working(turn.began());
        }
        boolean lingered = status.since().isAfter(turn.changed().plus(PROMPT_IDLING));
        boolean brokenOff = turn.phase() == Turn.Phase.WORKING
                || (turn.phase() == Turn.Phase.STOPPED && lingered && interrupted.getAsBoolean());
        return brokenOff ? idle(status.since()) : outcomeOf(turn);
    }

    /** With nothing known at first hand. */
    static Verdict of(Turn turn, Instant now) {
        return turn.dialog()
                .map(dialog -> new Verdict(AgentState.WAITING, dialog.at(), dialog.id()))
                .orElseGet(() -> turn.isBusy(now) ? working(turn.began()) : outcomeOf(turn));
    }

    static Verdict outcomeOf(Turn turn) {
        return switch (turn.phase()) {
            case STOPPED, PAUSED -> new Verdict(AgentState.DONE, turn.changed(), turn.outcome());
            case FAILED -> new Verdict(AgentState.FAILED, turn.changed(), turn.outcome());
            case IDLE, WORKING -> idle(turn.changed());
        };
    }

    static Verdict idle(Instant since) {
        return new Verdict(AgentState.IDLE, since, "");
    }

    private static Verdict working(Instant since) {
        return new Verdict(AgentState.WORKING, since, "");
    }
}
