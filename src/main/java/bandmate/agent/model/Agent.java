package bandmate.agent.model;

import bandmate.base.PlainText;
import bandmate.base.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * One agent at one moment: which it is, where it runs and what it is doing.
 *
 * @param label the name that the user gave the session, or else its project's folder, with whatever tells it from the others; plain text
 * @param alias a simpler label that commands accept too, such as "make 2" for "api/make", or "web" for "box:web"
 */
public record Agent(
        Identity identity, Location location, String label, String alias, AgentStatus status, ContextUsage usage) {
    /** The most urgent state first, and within a state the agent that has been in it the longest. */
    public static final Comparator<Agent> BY_URGENCY = (one, other) -> one.state() != other.state()
            ? other.state().compareTo(one.state())
            : one.since().compareTo(other.since());

    public String id() {
        return identity.id();
    }

    public String session() {
        return identity.session();
    }

    public String program() {
        return identity.program();
    }

    /** Whether it only stands for a machine whose agents are not known. It is news, but has no creature and no row. */
    public boolean isPlaceholder() {
        return location.isRemote() && label.equals(location.machine());
    }

    /** Its program as the user is told it. */
    public String programName() {
        return program().isEmpty() ? "command" : PlainText.of(program());
    }

    /** Whether it has this id or session, or had it before. */
    public boolean isKnownAs(String id) {
        return identity.matches(id);
    }

    public AgentState state() {
        return status.state();
    }

    public Instant since() {
        return status.since();
    }

    public String episode() {
        return status.episode();
    }

    public Map<String, Task> subagents() {
        return status.subagents();
    }

    public Optional<Task> task() {
        return status instanceof AgentStatus.Working working ? Optional.of(working.task()) : Optional.empty();
    }

    public Optional<Need> need() {
        return status instanceof AgentStatus.Waiting waiting ? Optional.of(waiting.need()) : Optional.empty();
    }

    /** Whether it is unreachable, and was waiting when it was last heard of. */
    public boolean wasWaiting() {
        return status instanceof AgentStatus.Unreachable lost && lost.wasWaiting();
    }

    /** Zero unless it is done or has failed. */
    public Duration turnLength() {
        return status instanceof AgentStatus.Outcome outcome ? outcome.turnLength() : Duration.ZERO;
    }

    /** How long it has been in its state. */
    public Duration elapsed(Instant now) {
        return now.isBefore(since()) ? Duration.ZERO : Duration.between(since(), now);
    }

    /** What follows its label in a sentence, such as "needs permission". */
    public String news() {
        return switch (state()) {
            case WAITING ->
                need().filter(known -> known != Need.UNKNOWN).map(Need::wording).orElse("is waiting for you");
            case FAILED -> "has failed";
            case IDLE, WORKING, UNREACHABLE, DONE -> "is " + Words.of(state());
        };
    }

    public AgentSnapshot snapshot() {
        Outcome outcome =
                switch (state()) {
                    case DONE -> Outcome.DONE;
                    case FAILED -> Outcome.FAILED;
                    case IDLE, WORKING, UNREACHABLE, WAITING -> Outcome.NONE;
                };
        return new AgentSnapshot(state().activity(), task().orElse(Task.THINKING), outcome, subagents());
    }

    public Agent withLabels(String newLabel, String newAlias) {
        return new Agent(identity, location, newLabel, newAlias, status, usage);
    }

    public Agent withStatus(AgentStatus other) {
        return new Agent(identity, location, label, alias, other, usage);
    }

    /** It is unchanged unless it is working and a task is given. */
    public Agent withTask(Optional<Task> shown) {
        return status instanceof AgentStatus.Working && shown.isPresent()
                ? withStatus(new AgentStatus.Working(since(), shown.get(), subagents()))
                : this;
    }

    /** Such as "2 subagents". Empty if none is running. */
    public Optional<String> subagentCount() {
        return subagents().isEmpty()
                ? Optional.empty()
                : Optional.of(Words.count(subagents().size(), "subagent"));
    }
}
