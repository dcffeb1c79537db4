package bandmate.agent.model;

import java.util.Map;

/**
 * What a band knows about its agent at one moment.
 * @param task meaningful only while the agent is working
 * @param subagents each subagent's task by its id, the oldest first
 */
public record AgentSnapshot(Activity activity, Task task, Outcome outcome, Map<String, Task> subagents) {
    public static final AgentSnapshot IDLE = of(Activity.IDLE);

    public static AgentSnapshot of(Activity activity) {
        return new AgentSnapshot(activity, Task.THINKING, Outcome.NONE, Map.of());
    }
}
