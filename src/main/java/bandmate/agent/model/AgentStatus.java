package bandmate.agent.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** An agent's state, with the details that only that state has. Times are whole seconds, so that all bands agree. */
public sealed interface AgentStatus {
    AgentState state();

    /** When the state began. While the agent works, this is when its turn began. */
    Instant since();

    /** The task of each running subagent, by its id. */
    default Map<String, Task> subagents() {
        return Map.of();
    }

    /** Identifies one wait or one outcome, in the same way for every band. It is empty in the other states. */
    default String episode() {
        return "";
    }

    record Idle(Instant since) implements AgentStatus {
        @Override
        public AgentState state() {
            return AgentState.IDLE;
        }
    }

    record Working(Instant since, Task task, Map<String, Task> subagents) implements AgentStatus {
        @Override
        public AgentState state() {
            return AgentState.WORKING;
        }
    }

    record Waiting(Instant since, String episode, Need need, Map<String, Task> subagents) implements AgentStatus {
        @Override
        public AgentState state() {
            return AgentState.WAITING;
        }
    }

    /** {@code wasWaiting} is whether it waited for the user when the link went down. */
    record Unreachable(Instant since, boolean wasWaiting) implements AgentStatus {
        @Override
        public AgentState state() {
            return AgentState.UNREACHABLE;
        }
    }

    /** The end of a turn, which is shown until the user has seen it. */
    sealed interface Outcome extends AgentStatus {
        Duration turnLength();
    }

    record Done(Instant since, String episode, Duration turnLength) implements Outcome {
        @Override
        public AgentState state() {
            return AgentState.DONE;
        }
    }

    record Failed(Instant since, String episode, Duration turnLength) implements Outcome {
        @Override
        public AgentState state() {
            return AgentState.FAILED;
        }
    }
}
