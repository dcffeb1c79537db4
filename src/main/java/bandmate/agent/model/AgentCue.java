package bandmate.agent.model;

import java.time.Instant;

/**
 * Something that an agent has done, as a band notices it.
 *
 * @param id the same for every band that notices it
 * @param tool the tool's name, if one was called; or the move that was asked for
 * @param task what that tool is for
 * @param subagent the id of the subagent that did it, or empty
 */
public record AgentCue(Agent agent, CueKind cue, String id, Instant at, String tool, Task task, String subagent) {}
