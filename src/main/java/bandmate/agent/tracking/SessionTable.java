package bandmate.agent.tracking;

import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds the sessions, and finds the one that an event is about. Several processes can have one session id open. */
final class SessionTable {
    /** Only sessions with a running process may exceed it. */
    private static final int LIMIT = 512;

    private final Processes processes;
    private final Map<String, Adapter> adapters;
    private final Map<String, List<Session>> byKey = new LinkedHashMap<>();
    private final List<Session> all = new ArrayList<>();

    SessionTable(Processes processes, Map<String, Adapter> adapters) {
        this.processes = processes;
        this.adapters = adapters;
    }

    List<Session> all() {
        return all;
    }

    /** The sessions with this origin's session id, in any process. */
    List<Session> withKeyOf(Origin origin) {
        return byKey.getOrDefault(origin.key(), List.of());
    }

    Optional<Session> find(Event event) {
        List<Session> candidates = withKeyOf(event.origin());
        ProcessId sender = event.origin().process();
        if (event.isFromHook() && sender.isKnown()) {
            return findInProcess(candidates, sender);
        } else if (event.isFromHook() && event.kind() == EventKind.START) {
            // A session that is resumed in a process that we do not know must not inherit the old one.
            return candidates.stream()
                    .filter(session -> !session.origin().process().isKnown())
                    .findFirst();
        } else if (candidates.size() < 2) {
            return candidates.isEmpty() ? Optional.empty() : Optional.of(candidates.get(0));
        }
        // A host's stream is a child of its agent. Any other sender means the process that was active last.
        Set<Long> ancestors = sender.isKnown() ? processes.ancestorsOf(sender.pid()) : Set.of();
        return candidates.stream()
                .max(Comparator.<Session, Boolean>comparing(session ->
                                ancestors.contains(session.origin().process().pid()))
                        .thenComparing(session ->
                                sender.isKnown() || !session.liveness().hasEnded())
                        .thenComparing(session -> session.liveness().lastHook()));
    }

    /** A host or a command may have named the session before its first hook gave its process. */
    private static Optional<Session> findInProcess(List<Session> candidates, ProcessId process) {
        for (int i = candidates.size() - 1; i >= 0; i--) {
            ProcessId known = candidates.get(i).origin().process();
            if (!known.isKnown() || known.isSameAs(process)) {
                return Optional.of(candidates.get(i));
            }
        }
        return Optional.empty();
    }

    Session findOrAdd(Event event) {
        Origin told = event.origin();
        return find(event).orElseGet(() -> add(Origin.of(told.session(), ProcessId.NONE, told.pane(), ""), event.at()));
    }

    Session add(Origin origin, Instant at) {
        if (all.size() >= LIMIT) {
            evictOne(at);
        }
        Session session = create(origin, at);
        byKey.computeIfAbsent(origin.key(), key -> new ArrayList<>()).add(session);
        all.add(session);
        return session;
    }

    /** A session that is not in the table. */
    Session create(Origin origin, Instant at) {
        return new Session(
                origin, at, processes, program -> adapters.getOrDefault(program, Adapter.NONE), this::teammatesOf);
    }

    /** A teammate names the session that its lead had when it started, which may be before a /clear. */
    private List<AgentStatus> teammatesOf(Origin lead) {
        List<AgentStatus> found = new ArrayList<>();
        for (Session session : all) {
            if (session.isPresent()
                    && session.view().role() instanceof Role.Teammate teammate
                    && byKey.getOrDefault(teammate.lead(), List.of()).stream()
                            .anyMatch(named -> named.origin().process().isSameAs(lead.process()))) {
                found.add(session.view().status());
            }
        }
        return found;
    }

    /** A session that has ended goes first, and one that waits goes last. Among equals, the oldest goes. */
    private void evictOne(Instant now) {
        all.stream().filter(session -> !session.hasBeenPolled()).forEach(session -> session.refresh(now));
        all.stream()
                .filter(session ->
                        !session.liveness().isRunning() || session.liveness().hasEnded())
                .min(Comparator.<Session, Boolean>comparing(
                                session -> session.view().presence() == Presence.LIVE)
                        .thenComparing(session -> session.view().status().state())
                        .thenComparing(session -> session.liveness().lastEvent()))
                .ifPresent(session -> removeAll(List.of(session)));
    }

    void removeAll(Collection<Session> sessions) {
        for (Session session : sessions) {
            all.remove(session);
            byKey.computeIfPresent(session.origin().key(), (key, sharing) -> {
                sharing.remove(session);
                return sharing.isEmpty() ? null : sharing;
            });
        }
    }
}
