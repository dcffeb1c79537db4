package bandmate.agent.model;

import bandmate.base.process.ProcessId;
import java.time.Instant;

/**
 * Something that an agent did, or that was said of it. A string that is not known is empty.
 *
 * @param id the same for every band that reads the event, and for no other event
 * @param subagent the subagent that the event is about
 * @param detail a tool's name, and never its text; a command's label; an encoded {@link ContextUsage}; or
 *     the process id of the agent that was seen
 */
public record Event(
        EventKind kind, String id, Instant at, Source source, Origin origin, String subagent, String detail) {
    public enum Source {
        /** The agent's own hook. The origin's process is the agent. */
        HOOK,
        /** {@code bandmate event}. There is no process. */
        COMMAND,
        /** An event from a stream's host. The origin's process is the stream. */
        HOST,
        /** The same, for a state that the host has from the agent itself. */
        HOST_STATE
    }

    /** An event that comes from us and not from a hook. */
    public static Event of(EventKind kind, Source source, Origin origin, Instant now) {
        return new Event(kind, ProcessHandle.current().pid() + "." + System.nanoTime(), now, source, origin, "", "");
    }

    /** Says that the user has seen this agent's outcome. {@code sender} is our own process, or none. */
    public static Event seen(Agent agent, Source source, ProcessId sender, Instant now) {
        Origin origin = Origin.of(agent.session(), sender, agent.location().pane(), "");
        return of(EventKind.SEEN, source, origin, now)
                .withDetail(String.valueOf(agent.location().process().pid()));
    }

    public Event withDetail(String text) {
        return new Event(kind, id, at, source, origin, subagent, text);
    }

    public Event withOrigin(Origin other) {
        return new Event(kind, id, at, source, other, subagent, detail);
    }

    public Event withKind(EventKind other) {
        return new Event(other, id, at, source, origin, subagent, detail);
    }

    /** The name of the tool that the event is about, or empty. */
    public String tool() {
        return kind == EventKind.MEASURED ? "" : detail;
    }

    public boolean isFromHook() {
        return source == Source.HOOK;
    }
}
