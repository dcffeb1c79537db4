package bandmate.lab;

import bandmate.behaviour.Activity;
import bandmate.behaviour.AgentSnapshot;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Outcome;
import bandmate.behaviour.Task;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What an agent is doing from this moment of a scenario on, and what its pet notices.
 *
 * @param millis from the start of the scenario's period
 */
record Beat(long millis, AgentSnapshot agent, Cue cue) {
    Beat(long millis, Activity activity, Cue cue) {
        this(millis, AgentSnapshot.of(activity), cue);
    }

    /** Each subagent is known by its place in the list. */
    static Beat working(long millis, Task task, Task... subagents) {
        Map<String, Task> byId = new LinkedHashMap<>();
        for (Task its : subagents) {
            byId.put(String.valueOf(byId.size()), its);
        }
        return new Beat(millis, new AgentSnapshot(Activity.WORKING, task, Outcome.NONE, byId), Cue.STIRRING);
    }

    static Beat ending(long millis, Outcome outcome, Cue cue) {
        return new Beat(millis, new AgentSnapshot(Activity.IDLE, Task.THINKING, outcome, Map.of()), cue);
    }
}
