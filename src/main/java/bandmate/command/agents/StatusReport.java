package bandmate.command.agents;

import bandmate.agent.model.Agent;
import bandmate.agent.remote.AgentRow;
import bandmate.agent.remote.Machine;
import bandmate.pet.store.OffPeriod;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code status --json} prints. A field that is null is left out. */
public record StatusReport(
        List<AgentRow> agents,
        @Nullable Boolean off,
        @Nullable String offUntil,
        @Nullable List<Machine> machines) {

    /** {@code pets} has the names of the agents' pets, by agent id. */
    public static StatusReport of(
            List<Agent> agents, Map<String, String> pets, List<Machine> machines, OffPeriod period, Instant now) {
        boolean off = period.isOffAt(now);
        String until = period.until()
                .filter(any -> off)
                .map(end -> end.truncatedTo(ChronoUnit.SECONDS).toString())
                .orElse(null);
        return new StatusReport(
                agents.stream()
                        .filter(agent -> !agent.isPlaceholder())
                        .sorted(Agent.BY_URGENCY)
                        .map(agent -> AgentRow.of(agent, now, pets.get(agent.id())))
                        .toList(),
                off ? true : null,
                until,
                machines.isEmpty() ? null : machines);
    }

    /** The agents keep their order, the oldest first, which decides their places in a party. */
    public static StatusReport forLink(List<Agent> agents, Instant now, Path home) {
        return new StatusReport(
                agents.stream().map(agent -> AgentRow.forLink(agent, now, home)).toList(), null, null, null);
    }
}
