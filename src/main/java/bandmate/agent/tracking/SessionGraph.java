package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.Identity;
import bandmate.agent.model.Labels;
import bandmate.agent.model.Location;
import bandmate.agent.model.Need;
import bandmate.agent.model.Origin;
import bandmate.agent.model.Terminal;
import bandmate.base.process.ProcessId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Works out which sessions make up each agent. A session may have a successor, which the user has gone on to, or a
 * parent, which it is a part of. A session with neither stands for an agent.
 */
final class SessionGraph {
    /** A process's start is the same for every band, even once the first events of its log are gone. */
    private static final Comparator<Session> OLDEST_FIRST = Comparator.<Session, Boolean>comparing(
                    session -> !session.origin().process().isKnown())
            .thenComparing(session -> session.origin().process().startTicks())
            .thenComparing(session -> session.origin().process().pid())
            .thenComparing(Session::created)
            .thenComparing(session -> session.origin().key());

    private final List<Session> sessions;
    private final CheckoutCache checkouts;
    private final Map<Long, List<Session>> byPid = new HashMap<>();
    private final Map<Session, Session> parents = new HashMap<>();
    private final Map<Session, Session> successors = new HashMap<>();
    private final Set<Session> copies = new HashSet<>();

    SessionGraph(List<Session> unsorted, CheckoutCache checkouts) {
        this.checkouts = checkouts;
        sessions = new ArrayList<>(unsorted);
        sessions.sort(OLDEST_FIRST);
        Map<String, List<Session>> commands = new HashMap<>();
        for (Session session : sessions) {
            if (session.isCommand()) {
                commands.computeIfAbsent(
                                session.view().name() + "\t" + session.view().folder(), key -> new ArrayList<>())
                        .add(session);
            } else if (session.origin().process().isKnown()) {
                byPid.computeIfAbsent(session.origin().process().pid(), pid -> new ArrayList<>())
                        .add(session);
            }
        }
        for (Session session : sessions) {
            findParent(session).ifPresent(parent -> parents.put(session, parent));
        }
        for (List<Session> runs : commands.values()) {
            // A shell gives its own process to the last command of a line, so that one would seem to be the oldest.
            runs.sort(Comparator.comparing(run -> run.turn().changed()));
            linkSuccessors(runs);
        }
        byPid.values().forEach(this::linkSuccessors);
        sessions.forEach(this::linkToBackground);
        linkCopies();
    }

    /** A session that several processes show is one agent. It is the oldest process's, unless only a later one has taken the latest turn. */
    private void linkCopies() {
        Map<String, Session> originals = new HashMap<>();
        for (Session session : sessions) {
            if (!session.mayBeShared() || !session.isPresent() || hasSuccessor(session) || !isTopLevel(session)) {
                continue;
            }
            Session original = originals.putIfAbsent(session.origin().key(), session);
            if (original != null
                    && isAtRest(original)
                    && original.turn().changed().getEpochSecond()
                            < session.turn().began().getEpochSecond()) {
                successors.put(original, session);
                originals.put(session.origin().key(), session);
            } else if (original != null) {
                parents.put(session, original);
                copies.add(session);
            }
        }
    }

    private Optional<Session> findParent(Session session) {
        Role role = session.view().role();
        if (role instanceof Role.Side side) {
            return sessions.stream()
                    .filter(other -> !(other.view().role() instanceof Role.Side))
                    .filter(other -> side.parent().isEmpty()
                            ? other.origin().process().isSameAs(session.origin().process())
                            : other.origin().session().equals(side.parent()))
                    .findFirst();
        }
        // A worker in the background descends from whichever terminal started its server, and is no part of that.
        return session.isCommand() || !(role instanceof Role.Ordinary) ? Optional.empty() : findAncestor(session);
    }

    /** The nearest agent whose tool has started this one. */
    private Optional<Session> findAncestor(Session session) {
        Session nearest = null;
        for (long pid : session.liveness().ancestors()) {
            for (Session other : byPid.getOrDefault(pid, List.of())) {
                if (other.liveness().isRunning() && (nearest == null || OLDEST_FIRST.compare(other, nearest) > 0)) {
                    nearest = other;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The sessions are those of one process, or the runs of one command in one folder, the oldest first. */
    private void linkSuccessors(List<Session> group) {
        for (int earlier = 0; earlier < group.size(); earlier++) {
            for (int later = group.size() - 1; later >= 0; later--) {
                if (later != earlier && replaces(group.get(later), group.get(earlier), later > earlier)) {
                    successors.put(group.get(earlier), group.get(later));
                    break;
                }
            }
        }
    }

    /** A hook's time is known only to the second, so within one second the order of the group decides. */
    private static boolean replaces(Session next, Session previous, boolean isLater) {
        if (next.liveness().hasEnded()
                || next.view().role() instanceof Role.Side
                || next.view().role() instanceof Role.InEditor
                || !(next.isCommand()
                        || next.origin().process().isSameAs(previous.origin().process()))) {
            return false;
        }
        long gap =
                next.turn().began().getEpochSecond() - previous.turn().changed().getEpochSecond();

        return previous.liveness().hasEnded() || (isAtRest(previous) && (gap > 0 || (gap == 0 && isLater)));
    }

    /** A plan that is offered after the turn's end can be answered by starting a new session. */
    private static boolean isAtRest(Session session) {
        AgentStatus status = session.view().status();
        return status.state().activity() == Activity.IDLE
                || (status instanceof AgentStatus.Waiting waiting
                        && waiting.need() == Need.PLAN
                        && session.turn().phase() == Turn.Phase.STOPPED);
    }

    private void linkToBackground(Session session) {
        if (session.view().role() instanceof Role.MovedToBackground moved
                && !session.liveness().hasEnded()) {
            for (Session other : sessions) {
                if (other.view().role() instanceof Role.Background worker
                        && worker.job().equals(moved.job())
                        && !other.liveness().hasEnded()) {
                    successors.put(session, other);
                }
            }
        }
    }

    boolean hasSuccessor(Session session) {
        return successors.containsKey(session);
    }

    /** Whether the user knows of it as a session of its own, now or earlier. */
    boolean isTopLevel(Session session) {
        return !parents.containsKey(session) && !(session.view().role() instanceof Role.Spare);
    }

    /** The oldest first, each with a label that may not be distinct. */
    List<Agent> agents() {
        List<Agent> agents = new ArrayList<>();
        for (Session session : sessions) {
            if (session.isPresent()
                    && isTopLevel(session)
                    && !hasSuccessor(session)
                    && !(session.view().role() instanceof Role.MovedToBackground)) {
                agents.add(agentOf(session));
            }
        }
        return agents;
    }

    Agent agentOf(Session session) {
        Session.View view = session.view();
        List<Session> predecessors = session.isCommand() ? List.of() : leadingTo(session, successors);
        Set<String> formerIds = new HashSet<>();
        for (Session former : predecessors) {
            formerIds.addAll(List.of(former.id(), former.origin().key()));
        }
        Origin origin = session.origin();
        String label = Labels.of(view.name(), view.folder());
        return new Agent(
                new Identity(session.id(), origin.session(), origin.program(), formerIds),
                new Location(
                        origin.machine(),
                        origin.process(),
                        terminalOf(session, predecessors),
                        view.folder(),
                        checkouts.around(view.folder())),
                label,
                label,
                statusOf(session),
                view.usage());
    }

    /** The sessions that have one of these links, and whose chain of parents and successors ends at the target. */
    private List<Session> leadingTo(Session target, Map<Session, Session> links) {
        if (links.isEmpty()) {
            return List.of();
        }
        List<Session> found = new ArrayList<>();
        for (Session start : sessions) {
            if (links.containsKey(start) && endOfChain(start).equals(target)) {
                found.add(start);
            }
        }
        return found;
    }

    /** The count of steps is bounded, since logs that were edited or cut could make a loop. */
    private Session endOfChain(Session start) {
        Session end = start;
        for (int steps = 0; steps < sessions.size(); steps++) {
            Session next = parents.getOrDefault(end, successors.get(end));
            if (next == null) {
                break;
            }
            end = next;
        }
        return end;
    }

    /** A worker that is attached is taken to be in the terminal that it was sent from, if that is still open. */
    private static Terminal terminalOf(Session session, List<Session> predecessors) {
        if (!(session.view().role() instanceof Role.Background worker)) {
            return Terminal.of(session.origin().pane());
        }
        String pane = predecessors.stream()
                .filter(former -> worker.attached() && former.view().role() instanceof Role.MovedToBackground)
                .filter(former -> former.liveness().isRunning())
                .map(former -> former.origin().pane())
                .findFirst()
                .orElse("");
        return new Terminal.Detached(worker.attachCommand(), pane);
    }

    /**
     * An agent waits if any part of it does, and works while a side conversation does. A copy adds nothing: it reports
     * the same dialog a moment sooner or later, which would look like a second wait.
     */
    private AgentStatus statusOf(Session session) {
        AgentStatus status = session.view().status();
        if (status instanceof AgentStatus.Outcome && hasClosedLaterSession(session, status.since())) {
            status = new AgentStatus.Idle(status.since());
        }
        for (Session part : leadingTo(session, parents)) {
            AgentStatus its = part.view().status();
            boolean counts = part.view().role() instanceof Role.Side
                    || (its instanceof AgentStatus.Waiting && !copies.contains(part));
            if (counts
                    && part.isPresent()
                    && its.state().activity().compareTo(status.state().activity()) > 0) {
                status = its;
            }
        }
        return status;
    }

    /** Closing a session can bring back the one that it replaced, whose outcome is then old news. */
    private boolean hasClosedLaterSession(Session session, Instant outcome) {
        ProcessId process = session.origin().process();
        for (Session other : byPid.getOrDefault(process.pid(), List.of())) {
            if (other.liveness().hasEnded()
                    && other.view().role() instanceof Role.Ordinary
                    && other.origin().process().isSameAs(process)
                    && other.turn().began().isAfter(outcome)) {
                return true;
            }
        }
        return false;
    }
}
