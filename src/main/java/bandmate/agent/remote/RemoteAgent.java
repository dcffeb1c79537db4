package bandmate.agent.remote;

import static java.util.Objects.requireNonNullElse;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Labels;
import bandmate.agent.model.Location;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.base.PlainText;
import bandmate.base.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An agent of another machine, with its text made harmless and short, and its time on our clock.
 *
 * @param since when its state began, in seconds since 1970
 */
record RemoteAgent(
        String id,
        String session,
        String program,
        String label,
        String state,
        long since,
        String episode,
        long turnSeconds,
        int subagents,
        String task,
        String need,
        String folder,
        String repository,
        int context,
        int limit,
        String limitName) {

    private static final int LONGEST_TEXT = 160;
    private static final int LONGEST_WORD = 20;
    private static final int MOST_SUBAGENTS = 99;
    private static final long LONGEST_AGE = Duration.ofDays(365).toSeconds();

    /** A row gives an age in whole seconds, and takes a moment to arrive. */
    private static final long AGE_ERROR = 2;

    /** Ages are used and never times, so the two clocks need not agree. */
    static RemoteAgent of(AgentRow row, Instant received) {
        AgentRow.LinkFields link = requireNonNullElse(row.link(), new AgentRow.LinkFields(null, null, 0, null));
        String label = Labels.of(requireNonNullElse(row.label(), ""), "");
        return new RemoteAgent(
                shortText(link.id() != null ? link.id() : row.session() + " " + label),
                shortText(row.session()),
                word(row.agent()),
                label,
                word(row.state()),
                received.getEpochSecond() - bounded(row.seconds(), LONGEST_AGE),
                shortText(link.episode()),
                bounded(link.turnSeconds(), LONGEST_AGE),
                (int) bounded(row.subagents(), MOST_SUBAGENTS),
                word(row.task()),
                word(row.need()),
                shortText(row.folder()),
                shortText(row.repository()),
                requireNonNullElse(row.contextPercent(), 0),
                requireNonNullElse(row.limitPercent(), 0),
                word(link.limitName()));
    }

    static String shortText(@Nullable String text) {
        return PlainText.abridge(PlainText.of(requireNonNullElse(text, "")), LONGEST_TEXT);
    }

    private static String word(@Nullable String text) {
        return PlainText.fit(shortText(text), LONGEST_WORD);
    }

    private static long bounded(long value, long most) {
        return Math.max(0, Math.min(value, most));
    }

    /** Keeps the earlier start of a state that has not changed, so that rounding does not move it to and fro. */
    RemoteAgent following(RemoteAgent earlier) {
        if (!state.equals(earlier.state)
                || !episode.equals(earlier.episode)
                || Math.abs(since - earlier.since) > AGE_ERROR) {
            return this;
        }
        return new RemoteAgent(
                id,
                session,
                program,
                label,
                state,
                earlier.since,
                episode,
                turnSeconds,
                subagents,
                task,
                need,
                folder,
                repository,
                context,
                limit,
                limitName);
    }

    /** Identifies its state's beginning. Its own episode is preferred, which is the same by whichever way we hear of it. */
    private String episodeOn(String machine) {
        return episode.isEmpty() ? machine + " " + id + " " + state + " " + since : episode;
    }

    /** Stands for whatever agents a machine may have, while it cannot be asked. */
    static Agent placeholderFor(String machine, Instant downSince) {
        return new Agent(
                new RemoteId(machine, "").identity("", ""),
                Location.remote(machine, "", ""),
                machine,
                machine,
                new AgentStatus.Unreachable(downSince, false),
                ContextUsage.NONE);
    }

    Agent on(String machine) {
        return toAgent(machine, statusOn(machine), ContextUsage.of(context, limit, limitName, 0));
    }

    Agent unreachableOn(String machine, Instant downSince) {
        return toAgent(
                machine,
                new AgentStatus.Unreachable(downSince, statusOn(machine).state() == AgentState.WAITING),
                ContextUsage.NONE);
    }

    private Agent toAgent(String machine, AgentStatus status, ContextUsage usage) {
        return new Agent(
                new RemoteId(machine, id).identity(session, program),
                Location.remote(machine, folder, repository),
                machine + ":" + label,
                label,
                status,
                usage);
    }

    /** A state that only a newer version has is taken for idle. */
    private AgentStatus statusOn(String machine) {
        Instant began = Instant.ofEpochSecond(since);
        Map<String, Task> running = IntStream.range(0, subagents)
                .boxed()
                .collect(Collectors.toMap(String::valueOf, number -> Task.THINKING));
        return switch (Words.find(AgentState.class, state).orElse(AgentState.IDLE)) {
            case IDLE, UNREACHABLE -> new AgentStatus.Idle(began);
            case WORKING ->
                new AgentStatus.Working(began, Words.find(Task.class, task).orElse(Task.THINKING), running);
            case WAITING ->
                new AgentStatus.Waiting(
                        began, episodeOn(machine), Words.find(Need.class, need).orElse(Need.UNKNOWN), running);
            case DONE -> new AgentStatus.Done(began, episodeOn(machine), Duration.ofSeconds(turnSeconds));
            case FAILED -> new AgentStatus.Failed(began, episodeOn(machine), Duration.ofSeconds(turnSeconds));
        };
    }
}
