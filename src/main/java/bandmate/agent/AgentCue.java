package bandmate.agent;

import bandmate.behaviour.Cue;
import bandmate.behaviour.Task;
import java.time.Instant;

/**
 * Something that an agent has done, as a pet notices it.
 *
 * @param id the same for every pet that notices it
 * @param tool the tool's name, if one was called
 * @param task what that tool is for
 * @param subagent the id of the subagent that did it, or empty
 */
public record AgentCue(Agent agent, Cue cue, String id, Instant at, String tool, Task task, String subagent) {}
