package bandmate.agent;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The account of one agent at one moment.
 *
 * @param formerSessions the ids that the same process had before a /clear or a /branch
 * @param label the name that the user gave the session, or else its project's folder; plain text
 * @param since when the state began, to the second; while it works, when the turn did
 * @param episode tells this wait or outcome from every other, and is the same for every pet
 * @param task present while it works
 * @param subagents the task of each, by its id
 */
public record Agent(
        Origin origin,
        Set<String> formerSessions,
        String label,
        AgentState state,
        Instant since,
        String episode,
        Optional<Task> task,
        Map<String, Task> subagents) {
    public String session() {
        return origin.session();
    }
}
