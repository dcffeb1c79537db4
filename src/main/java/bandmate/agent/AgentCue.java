package bandmate.agent;

import bandmate.behaviour.Cue;
import java.time.Instant;

/**
 * Something that an agent has done, as a pet notices it.
 *
 * @param id the same for every pet that notices it
 * @param tool the tool's name, if one was called
 */
public record AgentCue(Agent agent, Cue cue, String id, Instant at, String tool) {}
