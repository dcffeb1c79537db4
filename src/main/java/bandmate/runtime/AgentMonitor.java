package bandmate.runtime;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.AgentTracker;
import bandmate.agent.Ages;
import bandmate.agent.ContextUsage;
import bandmate.agent.Event;
import bandmate.agent.EventKind;
import bandmate.agent.Origin;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.LocalAgents;
import bandmate.remote.Links;
import bandmate.remote.RemoteAgents;
import bandmate.system.ProcessId;
import bandmate.system.SafeFile;
import bandmate.system.Worker;
import bandmate.world.Assignment;
import bandmate.world.AssignmentFile;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The background half of {@link AgentFeed}. It owns the inbox reader, the tracker, the links and this band's roster entry, and after
 * {@link #open} is used only on the poll queue. It wakes the loop only when something has changed.
 */
final class AgentMonitor {
    /**
     * @param agents those of this machine, and then those of the others
     * @param servedPanes the panes whose agents another band shows in a pane of its own
     * @param inspecting whether an agent is being inspected on a timer
     * @param assignment as it was stored before the agents were read
     * @param fault why the agents may be wrong, or empty
     */
    record Snapshot(
            List<Agent> agents, Set<String> servedPanes, boolean inspecting, Assignment assignment, String fault) {
        static final Snapshot EMPTY = new Snapshot(List.of(), Set.of(), false, Assignment.NONE, "");
    }

    /** A hook in a container cannot signal us, so even a hidden band polls. */
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(5);

    private final Inbox inbox;
    private final LocalAgents local;
    private final AssignmentFile assignmentFile;
    private final StatusLine statusLine;
    private final AgentTracker tracker;
    private final RemoteAgents remotes;
    private final Links links;
    private final Runnable poll = this::poll;
    private final ProcessId process;
    private final InstantSource clock;
    private final Worker poller;
    private final Worker sender;

    private final BiConsumer<Snapshot, List<AgentCue>> listener;
    private final List<Event> newEvents = new ArrayList<>();
    private final List<AgentCue> remoteCues = new ArrayList<>();
    private Instant polledAt = Instant.EPOCH;
    private Snapshot published = Snapshot.EMPTY;
    private Assignment assignment = Assignment.NONE;
    private String assignmentStamp = "unread";
    private Set<String> ownPanes = Set.of();
    private Set<String> servedPanes = Set.of();
    private String fault = "";
    private boolean watchesServedPanes;
    private boolean keepsStatusLine;
    private boolean isOpen;

    /** The listener is called on the loop. The sender has a queue of its own because waking other bands runs a program. */
    AgentMonitor(Services services, Worker poller, Worker sender, BiConsumer<Snapshot, List<AgentCue>> listener) {
        this.inbox = services.inbox();
        this.local = new LocalAgents(inbox, services.tracker());
        this.assignmentFile = AssignmentFile.in(inbox);
        this.statusLine = new StatusLine(inbox, services.offSwitch());
        this.tracker = services.tracker();
        this.remotes = services.remoteAgents();
        this.links = services.links();
        this.process = services.process();
        this.clock = services.clock();
        this.poller = poller;
        this.sender = sender;

        this.listener = listener;
    }

    /** Reads what happened before the band started. It runs on the caller's thread, so that the first picture is right. Fails if the inbox is refused. */
    Snapshot open() {
        readAssignment();
        local.catchUp(clock.instant());
        servedPanes = inbox.roster().servedPanes();
        if (!assignment.equals(Assignment.NONE)) {
            // A remote agent that seemed to have gone would lose its member.
            poller.attempt(remotes::readMachines);
            remoteCues.addAll(remotes.refresh(() -> true, clock.instant()));
        }
        isOpen = true;
        published = new Snapshot(allAgents(), servedPanes, false, assignment, fault);
        return published;
    }

    /** Those of this band's process. It runs on the caller's thread. */
    Set<Long> ancestors() {
        return tracker.ancestorsOf(process);
    }

    /** Any thread may call this. */
    void requestPoll() {
        poller.executeOnce(poll);
    }

    private void poll() {
        polledAt = clock.instant();
        try {
            readInbox();
            stayOnRoster();
            inbox.requireComplete(polledAt);
            fault = "";
        } catch (Problem problem) {
            fault = String.valueOf(problem.getMessage());
        }
        update();
    }

    private void readInbox() {
        readAssignment();
        for (Event event : local.readNewEvents(polledAt)) {
            if (event.source() == Event.Source.HOOK || !event.origin().process().isSameAs(process)) {
                newEvents.add(event);
            }
        }

        keepsStatusLine = isOpen && statusLine.isRequested();
        if (watchesServedPanes) {
            servedPanes = inbox.roster().servedPanes();
        }
        // A fault of the links is reported, and does not hold up the local agents.
        poller.attempt(this::pollLinks);
        remoteCues.addAll(remotes.refresh(() -> true, polledAt));
    }

    /** Hooks wake the bands that are on the roster. A logout elsewhere, or a cleaner of temporary files, can remove it. */
    private void stayOnRoster() {
        if (isOpen && !inbox.roster().hasUs()) {
            inbox.create();
            inbox.roster().join(ownPanes);
            // An event that was written just now has not woken us.
            requestPoll();
        }
    }

    private void readAssignment() {
        String stamp = SafeFile.stamp(assignmentFile.path());
        if (!stamp.equals(assignmentStamp)) {
            assignmentStamp = stamp;
            assignment = assignmentFile.read();
        }
    }

    private void pollLinks() {
        remotes.readMachines();
        if (isOpen && links.poll(remotes.commands(), polledAt, this::requestPoll)) {
            wakeOthers();
        }
    }

    /** Most bands never make way for a pane, and are spared reading the roster at each poll. */
    void watchServedPanes() {
        watchesServedPanes = true;
    }

    /** Gives the tracker the new events, lets it inspect the agents that are due, and tells the loop of any change. */
    void update() {
        Instant now = clock.instant();
        List<AgentCue> cues = new ArrayList<>(tracker.update(List.copyOf(newEvents), now));
        cues.addAll(remoteCues);
        newEvents.clear();
        remoteCues.clear();
        Optional<Duration> untilInspection = tracker.untilNextUpdate(now);
        scheduleNext(untilInspection, now);
        Snapshot latest = new Snapshot(allAgents(), servedPanes, untilInspection.isPresent(), assignment, fault);
        if (!cues.isEmpty() || !latest.equals(published)) {
            published = latest;
            poller.post(() -> listener.accept(latest, cues));
        }
        if (keepsStatusLine) {
            statusLine.publish(latest.agents(), now);
        }
    }

    private List<Agent> allAgents() {
        return remotes.agents().isEmpty()
                ? tracker.agents()
                : Stream.concat(tracker.agents().stream(), remotes.agents().stream())
                        .toList();
    }

    private void scheduleNext(Optional<Duration> untilInspection, Instant now) {
        Duration interval = Collections.min(List.of(
                tracker.pollInterval(POLL_INTERVAL),
                links.isEmpty() ? POLL_INTERVAL : Links.POLL_INTERVAL,
                keepsStatusLine ? StatusLine.REFRESH_INTERVAL : POLL_INTERVAL));
        Duration untilPoll =
                Ages.isUnder(interval, polledAt, now) ? Duration.between(now, polledAt.plus(interval)) : Duration.ZERO;
        if (untilInspection.isPresent() && untilInspection.get().compareTo(untilPoll) < 0) {
            poller.schedule(untilInspection.get(), this::update);
        } else if (isOpen) {
            poller.schedule(untilPoll, poll);
        }
    }

    /** Adds an event from our host. If it names a session, other bands get it too, unless it only touches the pet. */
    void relay(Event event) {
        newEvents.add(event);
        if (!event.kind().isTouch() && !event.origin().session().isEmpty()) {
            share(event);
        }
    }

    /** The user is back, so no band need show the outcomes of these agents any longer. */
    void markSeen(Predicate<Agent> which) {
        for (Agent agent : tracker.agents()) {
            if (agent.state().isOutcome() && which.test(agent)) {
                Event seen = Event.seen(agent, Event.Source.HOST, process, clock.instant());
                newEvents.add(seen);
                share(seen);
            }
        }
        List<Agent> remote = remotes.agents().stream()
                .filter(agent -> agent.state().isClearable() && which.test(agent))
                .toList();
        if (!remote.isEmpty()) {
            remote.forEach(remotes::markSeen);
            wakeOthers();
            poll();
        }
    }

    void setUsage(Predicate<Agent> which, ContextUsage usage) {
        for (Agent agent : tracker.agents()) {
            if (which.test(agent) && !usage.equals(agent.usage())) {
                relay(eventAbout(agent, EventKind.MEASURED).withDetail(usage.encoded()));
            }
        }
    }

    private Event eventAbout(Agent agent, EventKind kind) {
        return Event.of(
                kind,
                Event.Source.HOST,
                Origin.of(agent.session(), process, agent.location().pane(), ""),
                clock.instant());
    }

    private void share(Event event) {
        if (isOpen) {
            sender.execute(() -> {
                try {
                    inbox.send(event);
                } catch (Problem unwritable) {
                    // The other bands still get the hooks' events.
                }
            });
        }
    }

    /** Lists these panes in our roster entry, so that their own bands make way. */
    void serve(Set<String> panes) {
        ownPanes = panes;
        if (isOpen) {
            inbox.create();
            inbox.roster().join(panes);
            wakeOthers();
        }
    }

    /** Any thread may call this. */
    void wakeOthers() {
        sender.execute(inbox.roster()::wakeOthers);
    }

    void removeOldLogs() {
        Set<String> sessions = tracker.sessionIds();
        Instant now = clock.instant();
        sender.execute(() -> inbox.tidy(sessions, now));
    }

    /** It runs on the caller's thread, at shutdown. */
    boolean isLastPet() {
        return !inbox.roster().hasOtherPets();
    }

    void close() {
        isOpen = false;
        inbox.roster().leave();
        local.close();
        boolean leavesWork = !ownPanes.isEmpty() || !links.isEmpty();
        links.close(isLastPet());
        if (leavesWork) {
            wakeOthers();
        }
    }
}
