package bandmate.cli.lab;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentSnapshot;
import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.model.Cue;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One event of a scenario: the agent's new state, and the cue that its pet receives.
 * @param millis the time from the start of the scenario's period
 */
record ScenarioEvent(long millis, AgentSnapshot agent, Cue cue) {
    ScenarioEvent(long millis, Activity activity, Cue cue) {
        this(millis, AgentSnapshot.of(activity), cue);
    }

    /**
     * Each subagent's id is its index in the list.
     */
    static ScenarioEvent working(long millis, Task task, Task... subagents) {
        Map<String, Task> byId = new LinkedHashMap<>();
        for (Task subagentTask : subagents) {
            byId.put(String.valueOf(byId.size()), subagentTask);
        }
        return new ScenarioEvent(
                millis, new AgentSnapshot(Activity.WORKING, task, Outcome.NONE, byId), Cue.OTHER_EVENT);
    }

    static ScenarioEvent ending(long millis, Outcome outcome, Cue cue) {
        return new ScenarioEvent(millis, new AgentSnapshot(Activity.IDLE, Task.THINKING, outcome, Map.of()), cue);
    }
}
