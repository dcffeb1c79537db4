package bandmate.band.runtime;

import bandmate.agent.AgentSource;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.remote.Links;
import bandmate.agent.remote.Machine;
import bandmate.base.Ages;
import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.base.files.Watched;
import bandmate.base.process.ProcessId;
import bandmate.command.Services;
import bandmate.settings.Assignment;
import bandmate.settings.AssignmentFile;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * The background half of {@link AgentFeed}. It owns the source of agents, the links and this band's roster entry, and after
 * {@link #open} is used only on the poll queue. It wakes the loop only when something has changed.
 */
final class AgentMonitor {
    /**
     * @param servedPanes the panes whose agents another band shows in a pane of its own
     * @param inspecting whether an agent is being inspected on a timer
     * @param assignment as it was stored before the agents were read
     * @param fault why the agents may be wrong, or empty
     */
    record Snapshot(
            List<Agent> agents,
            List<Machine> machines,
            Set<String> servedPanes,
            boolean inspecting,
            Assignment assignment,
            String fault) {
        static final Snapshot EMPTY = new Snapshot(List.of(), List.of(), Set.of(), false, Assignment.NONE, "");
    }

    /** A hook in a container cannot signal us, so even a hidden band polls. */
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(5);

    private final Inbox inbox;
    private final AgentSource source;
    private final Watched<Assignment> assignment;
    private final StatusLine statusLine;
    private final Links links;
    private final Runnable poll = this::poll;
    private final ProcessId process;
    private final InstantSource clock;
    private final Worker poller;
    private final Worker sender;
    private final BiConsumer<Snapshot, List<AgentCue>> listener;

    private Instant polledAt = Instant.EPOCH;
    private Snapshot published = Snapshot.EMPTY;
    private Set<String> ownPanes = Set.of();
    private Set<String> servedPanes = Set.of();
    private String fault = "";
    private boolean watchesServedPanes;
    private boolean keepsStatusLine;
    private boolean isOpen;

    /** The listener is called on the loop. The sender has a queue of its own because waking other bands runs a program. */
    AgentMonitor(BandSetup setup, Worker poller, Worker sender, BiConsumer<Snapshot, List<AgentCue>> listener) {
        Services services = setup.services();
        AssignmentFile file = AssignmentFile.in(services.inbox());
        this.inbox = services.inbox();
        this.source = new AgentSource(services.folders(), setup.tracker(), setup.process(), this::send, poller::report);
        this.assignment = new Watched<>(file.path(), file::read, Assignment.NONE);
        this.statusLine = new StatusLine(inbox, services.offSwitch());
        this.links = setup.links();
        this.process = setup.process();
        this.clock = services.clock();
        this.poller = poller;
        this.sender = sender;
        this.listener = listener;
    }

    /** Reads what happened before the band started. It runs on the caller's thread, so that the first picture is right. Fails if the inbox is refused. */
    Snapshot open() {
        assignment.read();
        source.catchUp(clock.instant());
        servedPanes = inbox.roster().servedPanes();
        if (!assignment.value().equals(Assignment.NONE)) {
            // A remote agent that seemed to have gone would lose its member.
            source.readRemotes(this::tendLinks, clock.instant());
        }
        isOpen = true;
        published = snapshot(false);
        return published;
    }

    private Snapshot snapshot(boolean inspecting) {
        return new Snapshot(source.agents(), source.machines(), servedPanes, inspecting, assignment.value(), fault);
    }

    /** Those of this band's process. It runs on the caller's thread. */
    Set<Long> ancestors() {
        return source.tracker().ancestorsOf(process);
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
        assignment.refresh();
        source.readInbox(polledAt);
        keepsStatusLine = isOpen && statusLine.isRequested();
        if (watchesServedPanes) {
            servedPanes = inbox.roster().servedPanes();
        }
        source.readRemotes(this::tendLinks, polledAt);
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

    private void tendLinks(Map<String, List<String>> commands) {
        if (isOpen && links.poll(commands, polledAt, this::requestPoll)) {
            wakeOthers();
        }
    }

    /** Most bands never make way for a pane, and are spared reading the roster at each poll. */
    void watchServedPanes() {
        watchesServedPanes = true;
    }

    /** Brings the agents up to date, and tells the loop of any change. */
    void update() {
        Instant now = clock.instant();
        List<AgentCue> cues = source.update(now);
        Optional<Duration> untilInspection = source.tracker().untilNextUpdate(now);
        scheduleNext(untilInspection, now);
        Snapshot latest = snapshot(untilInspection.isPresent());
        if (!cues.isEmpty() || !latest.equals(published)) {
            published = latest;
            poller.post(() -> listener.accept(latest, cues));
        }
        if (keepsStatusLine) {
            statusLine.publish(latest.agents(), now);
        }
    }

    private void scheduleNext(Optional<Duration> untilInspection, Instant now) {
        Duration interval = Collections.min(List.of(
                source.tracker().pollInterval(POLL_INTERVAL),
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

    /** Adds an event from our host. */
    void relay(Event event) {
        source.add(event);
    }

    void markSeen(Predicate<Agent> which) {
        List<Agent> seen = source.agents().stream()
                .filter(agent -> agent.state().isClearable() && which.test(agent))
                .toList();
        seen.forEach(agent -> source.markSeen(agent, clock.instant()));
        if (seen.stream().anyMatch(agent -> agent.location().isRemote())) {
            poll();
        }
    }

    void setUsage(Predicate<Agent> which, ContextUsage usage) {
        for (Agent agent : source.tracker().agents()) {
            if (which.test(agent) && !usage.equals(agent.usage())) {
                Origin origin =
                        Origin.of(agent.session(), process, agent.location().pane(), "");
                relay(Event.of(EventKind.MEASURED, Event.Source.HOST, origin, clock.instant())
                        .withDetail(usage.encoded()));
            }
        }
    }

    private void send(Runnable writing) {
        if (isOpen) {
            sender.execute(() -> {
                try {
                    writing.run();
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

    private void wakeOthers() {
        sender.execute(inbox.roster()::wakeOthers);
    }

    void removeOldLogs() {
        Set<String> sessions = source.tracker().sessionIds();
        Instant now = clock.instant();
        sender.execute(() -> inbox.tidy(sessions, now));
    }

    /** It runs on the caller's thread, at shutdown. */
    boolean isLastBand() {
        return !inbox.roster().hasOtherBands();
    }

    void close() {
        isOpen = false;
        inbox.roster().leave();
        source.close();
        boolean leavesWork = !ownPanes.isEmpty() || !links.isEmpty();
        links.close(isLastBand());
        if (leavesWork) {
            wakeOthers();
        }
    }
}
