package bandmate.agent.tracking;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Task;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects what a band may react to in one session. */
final class CueQueue {
    /** An {@link AgentCue} without its agent, which depends on the other sessions. */
    record Entry(CueKind cue, String id, Instant at, String tool, Task task, String subagent) {
        AgentCue about(Agent agent) {
            return new AgentCue(agent, cue, id, at, tool, task, subagent);
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private String lastEpisode = "";

    /** The end of a turn or of a session has no cue here, since an event alone does not prove it. */
    void addEvent(Event event, Adapter adapter) {
        CueKind cue =
                switch (event.kind()) {
                    case START -> CueKind.START;
                    case PROMPT, QUEUED -> CueKind.PROMPT;
                    case FAILED -> CueKind.FAILED;
                    case SUBAGENT_START -> CueKind.SUBAGENT;
                    default -> CueKind.OTHER_EVENT;
                };
        Task task = event.kind() == EventKind.WORKING ? adapter.taskOf(event.tool()) : Task.THINKING;
        entries.add(new Entry(cue, event.id(), event.at(), event.tool(), task, event.subagent()));
    }

    /** Adds nothing unless the status is an outcome that is new. */
    void addOutcome(AgentStatus status, Optional<Report> report) {
        if (status instanceof AgentStatus.Outcome && !status.episode().equals(lastEpisode)) {
            lastEpisode = status.episode();
            // A slow hook of the user's can hold the agent long after its Stop.
            Instant at =
                    report.map(Report::since).filter(status.since()::isBefore).orElse(status.since());
            add(status instanceof AgentStatus.Done ? CueKind.DONE : CueKind.TURN_FAILED, lastEpisode, at);
        }
    }

    void addEnd(Instant now) {
        add(CueKind.END, "", now);
    }

    private void add(CueKind cue, String id, Instant at) {
        entries.add(new Entry(cue, id, at, "", Task.THINKING, ""));
    }

    List<Entry> takeAll() {
        List<Entry> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }
}
