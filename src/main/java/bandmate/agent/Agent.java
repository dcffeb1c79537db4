package bandmate.agent;

import bandmate.behaviour.AgentSnapshot;
import bandmate.behaviour.Outcome;
import bandmate.behaviour.Task;
import bandmate.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The account of one agent at one moment.
 *
 * @param formerSessions the ids that the same process had before a /clear or a /branch
 * @param label the name that the user gave the session, or else its project's folder; plain text
 * @param since when the state began, to the second; while it works, when the turn did
 * @param turnLength how long the turn took, once it is done or has failed
 * @param episode tells this wait or outcome from every other, and is the same for every pet
 * @param task present while it works
 * @param need present while it waits
 * @param subagents the task of each, by its id
 */
public record Agent(
        Origin origin,
        Set<String> formerSessions,
        String label,
        AgentState state,
        Instant since,
        Duration turnLength,
        String episode,
        Optional<Task> task,
        Optional<Need> need,
        Map<String, Task> subagents,
        ContextUsage usage) {

    /** The most urgent state first, and within it the agent that has been so the longest. */
    public static final Comparator<Agent> BY_URGENCY = (one, other) ->
            one.state != other.state ? other.state.compareTo(one.state) : one.since.compareTo(other.since);

    public Location location() {
        return Location.local(origin.process(), Terminal.of(origin.pane()), origin.folder());
    }

    /** The name of its {@link Adapter}, or empty. */
    public String program() {
        return origin.program();
    }

    public String session() {
        return origin.session();
    }

    /** Tells it from every other agent. */
    public String id() {
        return origin.key();
    }

    /** Whether it has this id, or had it before. */
    public boolean isKnownAs(String id) {
        return id.equals(id()) || formerSessions.contains(id);
    }

    /** How long it has been in its state. */
    public Duration elapsed(Instant now) {
        return now.isBefore(since) ? Duration.ZERO : Duration.between(since, now);
    }

    /** What follows its label in a sentence, such as "needs permission". */
    public String news() {
        return switch (state) {
            case WAITING ->
                need.filter(known -> known != Need.UNKNOWN).map(Need::wording).orElse("is waiting for you");
            case FAILED -> "has failed";
            case IDLE, WORKING, DONE -> "is " + Words.of(state);
        };
    }

    public AgentSnapshot snapshot() {
        Outcome outcome =
                state == AgentState.DONE ? Outcome.DONE : state == AgentState.FAILED ? Outcome.FAILED : Outcome.NONE;
        return new AgentSnapshot(state.activity(), task.orElse(Task.THINKING), outcome, subagents);
    }

    Agent withLabel(String distinct) {
        return new Agent(
                origin, formerSessions, distinct, state, since, turnLength, episode, task, need, subagents, usage);
    }

    public Agent withTask(Optional<Task> shown) {
        return new Agent(
                origin, formerSessions, label, state, since, turnLength, episode, shown, need, subagents, usage);
    }
}
