package bandmate.agent.tracking;

import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.Need;
import bandmate.agent.model.Origin;
import bandmate.base.process.Processes;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Reads the files and processes of one session, which tell what its hooks do not. */
public interface Evidence {
    /** For an agent that reports every answer itself, so that a process which it starts during a dialog is no sign of one. */
    Evidence HOOKS_ONLY = new Evidence() {
        @Override
        public Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
            return Map.of();
        }
    };

    /** What the agent's process says of itself. The session may be a later one than the origin's. */
    default Optional<SelfReport> selfReport(Origin origin, Instant now) {
        return Optional.empty();
    }

    /** Called after {@link #selfReport}. */
    default Role role(Origin origin, Processes processes) {
        return Role.ORDINARY;
    }

    /** Present if the transcript's last entry ends a turn in a way that no hook reports. */
    default Optional<Ending> silentEnding(Origin origin) {
        return Optional.empty();
    }

    /** When a teammate's message last woke the agent, according to its transcript. Called after {@link #silentEnding}. */
    default Optional<Instant> wokenAt() {
        return Optional.empty();
    }

    /** How full the agent's context is, according to its transcript. Called after {@link #silentEnding}. */
    default Optional<ContextUsage> usage() {
        return Optional.empty();
    }

    /** Whether the transcript shows that the user has answered this dialog. Called after {@link #silentEnding}. */
    default boolean recordsAnswerTo(Event dialog) {
        return false;
    }

    /** The processes that could be a tool that the user has just allowed, and a time no later than each one's start. */
    default Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
        return processes.childrenOf(origin.process().pid());
    }

    record Ending(Instant at, Cause cause) {
        public enum Cause {
            INTERRUPT,
            ERROR,
            /** The agent has proposed a plan, and asks whether to carry it out. */
            PLAN
        }
    }

    /** {@code name} is the one that the user gave the session, or empty. A status that we do not know is absent. */
    record SelfReport(String session, String name, String folder, Optional<Report> report, Need need) {
        static final SelfReport NONE = new SelfReport("", "", "", Optional.empty(), Need.UNKNOWN);
    }
}
