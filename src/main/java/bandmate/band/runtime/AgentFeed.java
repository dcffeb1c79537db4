package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.Origin;
import bandmate.agent.model.Scope;
import bandmate.agent.remote.Machine;
import bandmate.band.host.Message;
import bandmate.base.Ages;
import bandmate.base.concurrent.Worker;
import bandmate.base.process.ProcessId;
import bandmate.settings.Assignment;
import bandmate.settings.PaneAgents;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The loop's view of the agents: the latest snapshot, and which of them this band follows. {@link AgentMonitor} does the I/O. */
public final class AgentFeed {
    /** How long a band leaves an alert to one that follows the agent. */
    static final Duration HEAD_START = Duration.ofSeconds(3);

    private static final Duration CLOSE_TIMEOUT = Duration.ofMillis(500);

    private final Worker poller;
    private final Worker sender;
    private final AgentMonitor monitor;
    private final SeenDetector seenDetector;
    private final Supplier<Settings> settings;
    private final ProcessId process;
    private final InstantSource clock;
    private final List<AgentCue> cues = new ArrayList<>();
    private AgentMonitor.Snapshot snapshot = AgentMonitor.Snapshot.EMPTY;
    private Set<Long> ancestors = Set.of();
    private List<SeenDetector.Outcome> outcomes = List.of();
    private Scope requestedScope;
    private Scope scope;
    private String hostPane = "";

    // What the host has reported since the last flush.
    private final List<Event> hostEvents = new ArrayList<>();
    private Optional<ContextUsage> hostUsage = Optional.empty();

    /** If the settings name a session, the band follows only that one. */
    AgentFeed(BandSetup setup, Supplier<Settings> settings, Worker poller, Workers workers) {
        this.poller = poller;
        this.sender = workers.on(Workers.Queue.WRITE);
        this.clock = setup.services().clock();
        this.monitor = new AgentMonitor(setup, poller, sender, this::receive);
        this.seenDetector =
                new SeenDetector(setup.focusWatcher(), workers.on(Workers.Queue.FOCUS), clock, this::markSeen);
        this.settings = settings;
        this.process = setup.process();
        this.requestedScope = settings.get()
                .find(Setting.SESSION)
                .<Scope>map(Scope.OneSession::new)
                .orElseGet(Scope.Everything::new);
        this.scope = requestedScope;
    }

    /** Part of start-up, so it reads and writes files on the caller's thread. */
    void open() {
        ancestors = monitor.ancestors();
        receive(monitor.open(), List.of());
        seenDetector.start();
    }

    void poll() {
        monitor.requestPoll();
    }

    private void receive(AgentMonitor.Snapshot latest, List<AgentCue> newCues) {
        snapshot = latest;
        cues.addAll(newCues);
        setScope(requestedScope);
    }

    private void setScope(Scope requested) {
        requestedScope = requested;
        scope = requested.narrowedTo(ancestors, agents());
        List<SeenDetector.Outcome> latest = new ArrayList<>();
        for (Agent agent : agents()) {
            if (agent.state().isOutcome()) {
                latest.add(new SeenDetector.Outcome(agent, followsOnly(agent)));
            }
        }
        if (!latest.equals(outcomes)) {
            outcomes = latest;
            seenDetector.setOutcomes(latest);
        }
    }

    /** The cues of every agent that have arrived since the last call. */
    List<AgentCue> takeCues() {
        List<AgentCue> taken = List.copyOf(cues);
        cues.clear();
        return taken;
    }

    /** A touch that names no session is for every band. */
    boolean isActedOut(AgentCue cue) {
        return follows(cue.agent())
                || cue.cue().isGame()
                || (cue.agent().session().isEmpty() && cue.cue().isTouch());
    }

    /** The pane of the agent that draws this band, or empty. */
    void setHostPane(String pane) {
        if (!pane.equals(hostPane)) {
            hostPane = pane;
            poller.execute(monitor::watchServedPanes);
            poll();
        }
    }

    /** Whether another band, in a pane of its own, shows our host's agent. */
    public boolean isReplaced() {
        return !hostPane.isEmpty() && snapshot.servedPanes().contains(hostPane);
    }

    void relay(Message.Relayed message) {
        if (!message.session().isEmpty()) {
            setScope(new Scope.OneSession(message.session()));
        }
        hostEvents.add(Event.of(
                message.kind(),
                message.firstHand() ? Event.Source.HOST_STATE : Event.Source.HOST,
                Origin.of(message.session().isEmpty() ? hostSession() : message.session(), process, hostPane, ""),
                clock.instant()));
    }

    /** The followed agent's current session id, which a /clear changes. Empty unless the band follows one session. */
    private String hostSession() {
        return requestedScope instanceof Scope.OneSession one
                ? followed().stream().findFirst().map(Agent::session).orElse(one.id())
                : "";
    }

    void setHostFocus(boolean focused) {
        seenDetector.setHostFocus(focused);
    }

    void noteHostInput() {
        seenDetector.noteHostInput();
    }

    void relay(ContextUsage usage) {
        hostUsage = Optional.of(usage);
    }

    /** Sends the monitor what the host has reported. Events go first, since one of them may introduce the agent. */
    void flush() {
        if (hostEvents.isEmpty() && hostUsage.isEmpty()) {
            return;
        }
        List<Event> events = List.copyOf(hostEvents);
        Optional<ContextUsage> usage = hostUsage;
        Scope followed = scope;
        Predicate<Agent> isHostsAgent = agent -> followed.includes(agent)
                && (followed instanceof Scope.OneSession || agent.session().isEmpty());
        hostEvents.clear();
        hostUsage = Optional.empty();
        change(() -> {
            for (Event event : events) {
                monitor.relay(event);
                if (event.kind().isTouch()) {
                    monitor.update();
                    monitor.markSeen(followed::includes);
                }
            }
            monitor.update();
            usage.ifPresent(latest -> monitor.setUsage(isHostsAgent, latest));
        });
    }

    /** The user is back, so no band need show this agent's outcome any longer. */
    public void markSeen(Agent agent) {
        if (agent.state().isClearable()) {
            change(() -> monitor.markSeen(
                    latest -> latest.id().equals(agent.id()) && latest.episode().equals(agent.episode())));
        }
    }

    /** The result is awaited, so that a band that is quitting still shows and counts it. */
    private void change(Runnable change) {
        poller.submit(
                () -> {
                    change.run();
                    monitor.update();
                },
                () -> {});
    }

    /** Follows the agents in these panes, and tells their own bands to make way. */
    void serve(Set<String> panes) {
        if (!(scope instanceof Scope.OneSession)) {
            setScope(new Scope.Panes(panes));
        }
        poller.execute(() -> monitor.serve(panes));
    }

    /** All that are known, on any machine. */
    public List<Agent> agents() {
        return snapshot.agents();
    }

    /** Why the agents may be wrong, or empty. */
    String fault() {
        return snapshot.fault();
    }

    Assignment storedAssignment() {
        return snapshot.assignment();
    }

    /** The band's own agents come first, and each group has the oldest first. */
    public List<Agent> followed() {
        List<Agent> followed = new ArrayList<>(agents());
        followed.removeIf(agent -> !follows(agent) || agent.isPlaceholder());
        followed.sort(Comparator.comparing(agent -> !isOwn(agent)));
        return followed;
    }

    boolean follows(Agent agent) {
        return isOwn(agent)
                || (scope instanceof Scope.Panes && settings.get().get(Setting.PANE_AGENTS) == PaneAgents.ALL);
    }

    /** A pane also follows agents that are not its own, which are those of other windows. */
    boolean isOwn(Agent agent) {
        return scope.includes(agent);
    }

    public boolean followsOnly(Agent agent) {
        return scope instanceof Scope.OneSession && follows(agent);
    }

    /**
     * The agents that this band may alert for: its own, and those elsewhere, which have no band here. It also covers the others, once their own bands have had time.
     */
    List<Agent> alertCandidates(Instant now) {
        List<Agent> agents = new ArrayList<>(agents());
        agents.removeIf(agent ->
                !isOwn(agent) && !agent.location().isElsewhere() && Ages.isUnder(HEAD_START, agent.since(), now));
        return agents;
    }

    boolean isAnyoneActive() {
        for (Agent agent : agents()) {
            if (agent.state() != AgentState.IDLE && agent.state() != AgentState.UNREACHABLE) {
                return true;
            }
        }
        return false;
    }

    /** Whether an agent's state may change with no hook to say so. */
    boolean isInspecting() {
        return snapshot.inspecting();
    }

    List<Machine> machines() {
        return snapshot.machines();
    }

    void removeOldLogs() {
        poller.execute(monitor::removeOldLogs);
    }

    void close() {
        poller.execute(monitor::close);
        poller.finish(CLOSE_TIMEOUT);
        sender.finish(CLOSE_TIMEOUT);
        seenDetector.stop(monitor.isLastBand(), CLOSE_TIMEOUT);
    }
}
