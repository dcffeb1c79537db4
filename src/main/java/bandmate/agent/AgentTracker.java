package bandmate.agent;

import bandmate.behaviour.Cue;
import bandmate.behaviour.Task;
import bandmate.system.ProcessId;
import bandmate.system.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The account of every agent on the machine. It follows from the inbox's events, the agents' own records and the time,
 * so every pet arrives at the same one, whenever it starts.
 */
public final class AgentTracker {
    private static final int MOST_SESSIONS = 512;

    /** A process's start is the same for every pet, even once the first events of its log are gone. */
    private static final Comparator<Session> OLDEST_FIRST = Comparator.<Session, Boolean>comparing(
                    session -> !session.origin().process().isKnown())
            .thenComparing(session -> session.origin().process().startTicks())
            .thenComparing(session -> session.origin().process().pid())
            .thenComparing(Session::created)
            .thenComparing(session -> session.origin().key());

    private final Processes processes;
    private final Map<String, Adapter> adapters;
    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private List<Agent> agents = List.of();

    /** {@code adapters} are by the name that their hooks give. */
    public AgentTracker(Processes processes, Map<String, Adapter> adapters) {
        this.processes = processes;
        this.adapters = adapters;
    }

    /** Takes in an event from before we started. {@link #catchUp} follows the last of them. */
    public void recall(Event event) {
        if (event.kind().isRemark()) {
            remark(event);
        } else if (!event.kind().isTouch()) {
            sessionOf(event).recall(event);
        }
    }

    public void catchUp(Instant now) {
        update(List.of(), now);
    }

    /** Takes in new events, and inspects the agents that are due. Returns what a pet may notice. */
    public List<AgentCue> update(List<Event> events, Instant now) {
        List<AgentCue> cues = new ArrayList<>();
        for (Event event : events) {
            if (event.kind().isTouch()) {
                cues.add(touch(event));
            } else if (event.kind().isRemark()) {
                remark(event);
            } else {
                sessionOf(event).hear(event, now);
            }
        }
        if (inspect(now) || !events.isEmpty()) {
            for (Session session : sessions.values()) {
                collectCues(session, cues);
            }
            List<Session> over = sessions.values().stream()
                    .filter(session -> !session.presence().isRunning()
                            && (!session.isPresent() || (session.isOneTurn() && hasSuccessor(session))))
                    .toList();
            sessions.values().removeAll(over);
            agents = Labels.toldApart(sessions.values().stream()
                    .filter(session -> session.isPresent() && !isNested(session) && !hasSuccessor(session))
                    .sorted(OLDEST_FIRST)
                    .map(this::describe)
                    .toList());
        }
        return cues;
    }

    private void remark(Event event) {
        Session session = sessions.get(event.origin().key());
        if (session != null) {
            session.remark(event);
        }
    }

    private Session sessionOf(Event event) {
        Origin told = event.origin();
        Session known = sessions.get(told.key());
        return known != null
                ? known
                : sessionOf(Origin.of(told.session(), ProcessId.NONE, told.pane(), ""), event.at());
    }

    private Session sessionOf(Origin origin, Instant at) {
        if (sessions.size() >= MOST_SESSIONS && !sessions.containsKey(origin.key())) {
            Session leastNeeded = Collections.min(
                    sessions.values(),
                    Comparator.comparing(session -> session.origin().process().isKnown()));
            sessions.remove(leastNeeded.origin().key());
        }
        return sessions.computeIfAbsent(origin.key(), key -> newSession(origin, at));
    }

    private Session newSession(Origin origin, Instant at) {
        return new Session(origin, at, processes, program -> adapters.getOrDefault(program, Adapter.NONE));
    }

    private AgentCue touch(Event event) {
        Session touched = sessions.getOrDefault(event.origin().key(), newSession(event.origin(), event.at()));
        return new AgentCue(
                describe(touched), Cue.valueOf(event.kind().name()), event.id(), event.at(), "", Task.THINKING, "");
    }

    /** Returns whether any has changed. */
    private boolean inspect(Instant now) {
        boolean any = false;
        for (Session session : List.copyOf(sessions.values())) {
            if (session.untilInspection(now).compareTo(Duration.ZERO) <= 0) {
                any |= session.review(now);
                any |= admitSuccessor(session, now);
            }
        }
        return any;
    }

    /** The hooks of version 1 do not announce a /branch, but the record does. Returns whether there was one. */
    private boolean admitSuccessor(Session session, Instant now) {
        Optional<Origin> next = session.successor().filter(origin -> !sessions.containsKey(origin.key()));
        if (next.isEmpty() || !session.presence().hasEnded()) {
            return false;
        }
        sessionOf(next.get(), now).review(now);
        return true;
    }

    private void collectCues(Session session, List<AgentCue> cues) {
        List<Session.Sign> signs = session.takeSigns();
        if (signs.isEmpty() || isNested(session)) {
            return;
        }
        Agent agent = describe(session);
        for (Session.Sign sign : signs) {
            boolean goesOn = sign.cue() == Cue.START
                    ? !agent.formerSessions().isEmpty()
                    : sign.cue() == Cue.END && hasSuccessor(session);
            if (!goesOn) {
                cues.add(new AgentCue(
                        agent, sign.cue(), sign.id(), sign.at(), sign.tool(), sign.task(), sign.subagent()));
            }
        }
    }

    /** An agent that another's tool has started is a part of that one's turn. */
    private boolean isNested(Session session) {
        if (session.isOneTurn()) {
            return false;
        }
        for (Session other : sessions.values()) {
            if (session.presence().descendsFrom(other.presence()) && !other.isOneTurn()) {
                return true;
            }
        }
        return false;
    }

    /** This and {@link #isNested} run for every pair of sessions, where a stream costs more than a loop. */
    private boolean hasSuccessor(Session session) {
        for (Session other : sessions.values()) {
            if (session.isSucceededBy(other)) {
                return true;
            }
        }
        return false;
    }

    private Agent describe(Session session) {
        Set<String> former = new HashSet<>();
        for (Session other : sessions.values()) {
            if (other.isSucceededBy(session) && !other.isOneTurn()) {
                former.add(other.origin().session());
            }
        }
        return session.describe(former);
    }

    /** As of the last update, the oldest first. */
    public List<Agent> agents() {
        return agents;
    }

    /** The agents that no process vouches for, which last until they lapse. */
    public List<Origin> unvouched() {
        return sessions.values().stream()
                .filter(session -> !session.presence().isVouchedFor())
                .map(Session::origin)
                .toList();
    }

    /** The sessions whose events still matter. */
    public Set<String> sessionIds() {
        return sessions.values().stream()
                .map(session -> session.origin().session())
                .collect(Collectors.toSet());
    }

    /** Empty while all are at rest, when an update now and then is enough. */
    public Optional<Duration> untilNextUpdate(Instant now) {
        Duration soonest = null;
        for (Session session : sessions.values()) {
            if (session.needsWatching(now)) {
                Duration wait = session.untilInspection(now);
                soonest = soonest == null || wait.compareTo(soonest) < 0 ? wait : soonest;
            }
        }
        return Optional.ofNullable(soonest);
    }
}
