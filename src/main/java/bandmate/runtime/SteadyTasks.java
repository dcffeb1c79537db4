package bandmate.runtime;

import static java.util.Objects.requireNonNull;

import bandmate.agent.Agent;
import bandmate.agent.Ages;
import bandmate.agent.Task;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds each agent's task for a moment, so that a burst of tool calls does not make the words flicker. */
final class SteadyTasks {
    private static final Duration LEAST_SHOWING = Duration.ofMillis(1_500);

    private record Shown(Task task, Instant since) {}

    private Map<String, Shown> shown = Map.of();

    List<Agent> of(List<Agent> agents, Instant now) {
        Map<String, Shown> next = new HashMap<>();
        List<Agent> steady = new ArrayList<>();
        for (Agent agent : agents) {
            Optional<Shown> showing = agent.task().map(task -> held(shown.get(agent.id()), task, now));
            showing.ifPresent(task -> next.put(agent.id(), task));
            steady.add(agent.withTask(showing.map(Shown::task)));
        }
        shown = next;
        return steady;
    }

    /** Thinking is only the gap between two calls, so it gives way at once. */
    private static Shown held(@Nullable Shown before, Task task, Instant now) {
        boolean stays = before != null
                && (before.task() == task
                        || (before.task() != Task.THINKING && Ages.isUnder(LEAST_SHOWING, before.since(), now)));
        return stays ? requireNonNull(before) : new Shown(task, now);
    }
}
