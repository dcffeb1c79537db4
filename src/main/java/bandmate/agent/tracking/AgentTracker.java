package bandmate.agent.tracking;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.model.Task;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tracks every agent on the machine. The result follows from the inbox's events, the agents' own files and the time, so
 * every band arrives at the same one, whenever it starts.
 */
public final class AgentTracker {
    private static final Duration CONTAINER_POLL_INTERVAL = Duration.ofSeconds(1);

    /** hooks/cleanup.sh keeps as many of their logs. */
    private static final int MOST_EXITED_COMMANDS = 64;

    private final Processes processes;
    private final SessionTable sessions;
    private final CheckoutCache checkouts = new CheckoutCache();
    private List<Agent> agents = List.of();

    /** {@code adapters} are by the name that their hooks give. */
    public AgentTracker(Processes processes, Map<String, Adapter> adapters) {
        this.processes = processes;
        this.sessions = new SessionTable(processes, adapters);
    }

    /** Takes in an event from before we started. {@link #catchUp} follows the last of them. */
    public void recall(Event event) {
        if (event.kind().isAnnotation()) {
            annotate(event, event.at());
        } else if (!event.kind().isForPets()) {
            sessions.findOrAdd(event).record(event);
        }
    }

    /** The same for all the events of a log, which replace what was known of its sessions. */
    public void recallInstead(List<Event> log) {
        log.forEach(event -> sessions.removeAll(List.copyOf(sessions.withKeyOf(event.origin()))));
        log.forEach(this::recall);
    }

    public void catchUp(Instant now) {
        checkouts.refresh(agents, now);
        sessions.all().forEach(session -> session.refresh(now));
        // A lead's state depends on its teammates, which may come after it.
        sessions.all().stream().filter(session -> session.turn().hasTeammates()).forEach(lead -> lead.refresh(now));
        rebuild(new ArrayList<>());
    }

    /** An event for each command whose process has gone before we have read its outcome. */
    public List<Event> killedCommands() {
        return sessions.all().stream()
                .flatMap(session -> session.killEvent().stream())
                .toList();
    }

    /** Takes in new events, and polls the sessions that are due. Returns what a band may react to. */
    public List<AgentCue> update(List<Event> events, Instant now) {
        List<AgentCue> cues = new ArrayList<>();
        for (Event event : events) {
            if (event.kind().isForPets()) {
                cues.add(cueOfTouch(event));
            } else if (event.kind().isAnnotation()) {
                annotate(event, now);
            } else {
                sessions.findOrAdd(event).receive(event, now);
            }
        }
        boolean hasCheckoutChanged = checkouts.refresh(agents, now);
        if (pollDueSessions(now) || hasCheckoutChanged || !events.isEmpty()) {
            rebuild(cues);
        }
        return cues;
    }

    private void annotate(Event event, Instant now) {
        List<Session> meant = event.kind() == EventKind.SEEN
                ? sessions.withKeyOf(event.origin()).stream()
                        .filter(session -> session.isSeenBy(event))
                        .toList()
                : sessions.find(event).stream().toList();
        meant.forEach(session -> session.annotate(event, now));
    }

    private AgentCue cueOfTouch(Event event) {
        Session touched = sessions.find(event).orElseGet(() -> sessions.create(event.origin(), event.at()));
        Agent agent = graph().agentOf(touched);
        return new AgentCue(
                agent, CueKind.valueOf(event.kind().name()), event.id(), event.at(), event.detail(), Task.THINKING, "");
    }

    /** Returns whether any has changed. */
    private boolean pollDueSessions(Instant now) {
        boolean changed = false;
        for (Session session : List.copyOf(sessions.all())) {
            if (session.untilPoll(now).compareTo(Duration.ZERO) <= 0) {
                Session.View before = session.view();
                session.refresh(now);
                changed |= !session.view().equals(before) || isOver(session);
            }
        }
        return changed;
    }

    private SessionGraph graph() {
        return new SessionGraph(sessions.all(), checkouts);
    }

    private void rebuild(List<AgentCue> cues) {
        SessionGraph graph = graph();
        for (Session session : sessions.all()) {
            collectCues(session, graph, cues);
        }
        List<Session> finished = finishedSessions(graph);
        sessions.removeAll(finished);
        agents = DistinctLabels.assign((finished.isEmpty() ? graph : graph()).agents());
    }

    private static void collectCues(Session session, SessionGraph graph, List<AgentCue> cues) {
        List<CueQueue.Entry> entries = session.takeCues();
        if (entries.isEmpty() || !graph.isTopLevel(session)) {
            return;
        }
        Agent agent = graph.agentOf(session);
        for (CueQueue.Entry entry : entries) {
            boolean isHandover = entry.cue() == CueKind.START
                    ? !agent.identity().formerIds().isEmpty()
                    : entry.cue() == CueKind.END && graph.hasSuccessor(session);
            if (!isHandover) {
                cues.add(entry.about(agent));
            }
        }
    }

    private List<Session> finishedSessions(SessionGraph graph) {
        List<Session> finished = new ArrayList<>();
        List<Session> exited = new ArrayList<>();
        for (Session session : sessions.all()) {
            if (session.view().presence() == Presence.EXITED) {
                (graph.hasSuccessor(session) ? finished : exited).add(session);
            } else if (isOver(session)) {
                finished.add(session);
            }
        }
        if (exited.size() > MOST_EXITED_COMMANDS) {
            exited.sort(Comparator.comparing(Session::created));
            finished.addAll(exited.subList(0, exited.size() - MOST_EXITED_COMMANDS));
        }
        return finished;
    }

    /** A session that has ended is kept while its process runs, since its id still names the agent. */
    private static boolean isOver(Session session) {
        return !session.isPresent() && !session.liveness().isRunning();
    }

    /** As of the last update, the oldest first. */
    public List<Agent> agents() {
        return agents;
    }

    /** How often to read the inbox. It is more often than usual for an agent in a container, whose hooks cannot signal us. */
    public Duration pollInterval(Duration usual) {
        for (Agent agent : agents) {
            if (agent.location().isElsewhere()) {
                return CONTAINER_POLL_INTERVAL;
            }
        }
        return usual;
    }

    /** The sessions that have no process id to check, and so last until they time out. */
    public List<Origin> withoutProcess() {
        return sessions.all().stream()
                .filter(session -> !session.liveness().hasProcess())
                .map(Session::origin)
                .toList();
    }

    /** The processes among which the agent that started this one would be. */
    public Set<Long> ancestorsOf(ProcessId process) {
        return processes.ancestorsOf(process.pid());
    }

    /** The sessions whose events still matter. */
    public Set<String> sessionIds() {
        return sessions.all().stream()
                .map(session -> session.origin().session())
                .collect(Collectors.toSet());
    }

    /** Empty while all are at rest, when an update now and then is enough. */
    public Optional<Duration> untilNextUpdate(Instant now) {
        Duration soonest = null;
        for (Session session : sessions.all()) {
            if (session.needsWatching(now)) {
                Duration wait = session.untilPoll(now);
                soonest = soonest == null || wait.compareTo(soonest) < 0 ? wait : soonest;
            }
        }
        return Optional.ofNullable(soonest);
    }
}
