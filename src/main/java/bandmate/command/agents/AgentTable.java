package bandmate.command.agents;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Location;
import bandmate.agent.model.Need;
import bandmate.base.Elapsed;
import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The list of agents that {@code status} prints, in the shell and at a prompt. */
public record AgentTable(Instant now, Path home) {
    private static final int MOST_LABEL_COLUMNS = 30;

    /** A line for each agent, the most urgent first. {@code pets} has the names of their pets by agent id, for a user who has a team. */
    public List<String> linesOf(List<Agent> agents, Map<String, String> pets) {
        return PlainText.table(agents.stream()
                        .filter(agent -> !agent.isPlaceholder())
                        .sorted(Agent.BY_URGENCY)
                        .map(agent -> rowOf(agent, pets.getOrDefault(agent.id(), "")))
                        .toList())
                .lines()
                .toList();
    }

    /** The time is the state's, so the program stands between it and the task. */
    private List<String> rowOf(Agent agent, String pet) {
        return List.of(
                (agent.state() == AgentState.WAITING ? "! " : "  ")
                        + PlainText.abridge(agent.label(), MOST_LABEL_COLUMNS),
                Words.of(agent.state()),
                Elapsed.of(agent.elapsed(now)),
                agent.programName(),
                PlainText.fit(pet, MOST_LABEL_COLUMNS),
                detailsOf(agent),
                placeOf(agent.location()));
    }

    private String placeOf(Location location) {
        String repository = location.shownRepository();
        String place = shortened(location.shownFolder(), location)
                + (repository.isEmpty() ? "" : " (worktree of " + shortened(repository, location) + ")");
        return location.isElsewhere() && !location.isRemote() ? place + " (in a container)" : place;
    }

    private String shortened(String folder, Location location) {
        return location.isRemote() ? folder : Folders.shortened(folder, home);
    }

    private static String detailsOf(Agent agent) {
        List<String> details = new ArrayList<>();
        agent.need().filter(need -> need != Need.UNKNOWN).map(Need::wording).ifPresent(details::add);
        if (agent.wasWaiting()) {
            details.add("was waiting");
        }
        agent.task().map(Words::of).ifPresent(details::add);
        agent.subagentCount().ifPresent(details::add);
        details.addAll(agent.usage().gauges());
        return String.join(", ", details);
    }
}
