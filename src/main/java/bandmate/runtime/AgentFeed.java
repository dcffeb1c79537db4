package bandmate.runtime;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.AgentState;
import bandmate.agent.AgentTracker;
import bandmate.agent.Ages;
import bandmate.agent.ContextUsage;
import bandmate.agent.Event;
import bandmate.agent.EventKind;
import bandmate.agent.Origin;
import bandmate.agent.Scope;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.config.Setting;
import bandmate.system.Background;
import bandmate.system.ProcessId;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/** Carries events from the inbox to the account, and keeps this pet on the roster. */
public final class AgentFeed {
    /** How long a pane leaves an alert to a band that follows the agent. */
    private static final Duration HEAD_START = Duration.ofSeconds(3);

    private static final Duration LAST_RELAY_PATIENCE = Duration.ofMillis(500);

    private final Inbox inbox;
    private final InboxReader reader;
    private final AgentTracker tracker;
    private final ProcessId process;
    private final Executor sender;
    private final InstantSource clock;
    private final List<Event> unheard = new ArrayList<>();
    private Scope scope;
    private Set<String> servedPanes = Set.of();
    private Optional<ContextUsage> measured = Optional.empty();
    private boolean touched;
    private boolean joined;

    AgentFeed(Services services) {
        this.inbox = services.inbox();
        this.reader = inbox.reader();
        this.tracker = services.tracker();
        this.process = services.process();
        this.clock = services.clock();
        this.sender = services.queues().apply("relay");
        this.scope = services.settings()
                .current()
                .find(Setting.SESSION)
                .<Scope>map(Scope.OneSession::new)
                .orElseGet(Scope.Everything::new);
    }

    /** Catches up with all that happened before we began. */
    void open(Instant now) {
        reader.drain(tracker::recall);
        tracker.catchUp(now);
        join();
        inbox.roster().others(); // Listing them takes the dead off the roster.
        // What was written before we were on the roster has woken nobody.
        readInbox();
    }

    private void join() {
        inbox.create();
        inbox.roster().join(servedPanes);
        joined = true;
    }

    /** Logging out elsewhere, or a cleaner of temporary files, can take the runtime folder away. */
    void stayOnRoster() {
        if (joined && !inbox.roster().hasUs()) {
            joined = false;
            join();
        }
    }

    void readInbox() {
        reader.drain(event -> {
            if (event.source() == Event.Source.HOOK || !event.origin().process().isSameAs(process)) {
                unheard.add(event);
            }
        });
    }

    /** Takes in what our host tells, and passes it on so that a pet in a pane knows it too. */
    void relay(Message.Relayed told, String pane) {
        if (!told.session().isEmpty()) {
            scope = new Scope.OneSession(told.session());
        }
        String session = scope instanceof Scope.OneSession one
                ? followed().stream()
                        .findFirst()
                        .map(Agent::session)
                        .filter(latest -> told.session().isEmpty())
                        .orElse(one.id())
                : "";
        Event event = Event.of(
                told.kind(),
                told.firstHand() ? Event.Source.HOST_STATE : Event.Source.HOST,
                Origin.of(session, process, pane, ""),
                clock.instant());
        if (told.kind().isTouch()) {
            unheard.add(event);
            touched = true;
        } else {
            tell(event, !session.isEmpty());
        }
    }

    /** The same, for how full the host's agent is. */
    void relay(ContextUsage usage) {
        measured = Optional.of(usage);
    }

    /** The user is back, so an outcome of this agent's need no longer be shown by any pet. */
    public void markSeen(Agent agent) {
        if (agent.state().isOutcome()) {
            tell(remarkOn(agent, EventKind.SEEN), true);
        }
    }

    private Event remarkOn(Agent agent, EventKind kind) {
        return Event.of(
                kind,
                Event.Source.HOST,
                Origin.of(agent.session(), process, agent.location().pane(), ""),
                clock.instant());
    }

    private void tell(Event event, boolean toOthersToo) {
        unheard.add(event);
        if (toOthersToo && joined) {
            sender.execute(() -> {
                try {
                    inbox.send(event);
                } catch (Problem problem) {
                    // The other pets still have the hooks.
                }
            });
        }
    }

    /** Brings the account up to this time. Returns what our pet may notice. */
    List<AgentCue> update(Instant now) {
        List<AgentCue> cues = tracker.update(unheard, now);
        unheard.clear();
        if (touched || measured.isPresent()) {
            remarkOnFollowed();
            cues.addAll(update(now));
        }
        if (!cues.isEmpty()) {
            cues.removeIf(cue -> !isForUs(cue));
        }
        return cues;
    }

    /** Left until the events that came with them are in, since those may be the first that we hear of the agent. */
    private void remarkOnFollowed() {
        for (Agent agent : followed()) {
            if (touched) {
                markSeen(agent);
            }
            measured.filter(usage -> !usage.equals(agent.usage())
                            && (followsOnly(agent) || agent.session().isEmpty()))
                    .ifPresent(usage -> tell(
                            remarkOn(agent, EventKind.MEASURED).withDetail(usage.encoded()),
                            !agent.session().isEmpty()));
        }
        touched = false;
        measured = Optional.empty();
    }

    /** A touch that names no session is for every pet. */
    private boolean isForUs(AgentCue cue) {
        return scope.includes(cue.agent())
                || (cue.agent().session().isEmpty() && cue.cue().isTouch());
    }

    /** All on the machine. */
    public List<Agent> agents() {
        return tracker.agents();
    }

    boolean isAnyoneActive() {
        for (Agent agent : tracker.agents()) {
            if (agent.state() != AgentState.IDLE) {
                return true;
            }
        }
        return false;
    }

    boolean follows(Agent agent) {
        return scope.includes(agent);
    }

    public boolean followsOnly(Agent agent) {
        return scope instanceof Scope.OneSession && follows(agent);
    }

    /** A pane also alerts for an agent that no other band has alerted for. */
    List<Agent> toAlertOf(Instant now) {
        List<Agent> agents = new ArrayList<>(tracker.agents());
        agents.removeIf(agent ->
                !follows(agent) && (scope instanceof Scope.OneSession || Ages.isUnder(HEAD_START, agent.since(), now)));
        return agents;
    }

    public List<Agent> followed() {
        List<Agent> followed = new ArrayList<>(tracker.agents());
        followed.removeIf(agent -> !scope.includes(agent));
        return followed;
    }

    Optional<Duration> untilNextUpdate(Instant now) {
        return tracker.untilNextUpdate(now);
    }

    /** Follows the agents in these panes, and tells their own bands to make way. */
    void serve(Set<String> panes) {
        servedPanes = panes;
        if (!(scope instanceof Scope.OneSession)) {
            scope = new Scope.Panes(panes);
        }
        if (joined) {
            inbox.roster().join(panes);
            wakeOthers();
        }
    }

    /** Whether a pet in a pane of its own shows this pane's agent. */
    boolean isServed(String pane) {
        return !pane.isEmpty() && inbox.roster().isServed(pane);
    }

    public void wakeOthers() {
        sender.execute(inbox.roster()::wakeOthers);
    }

    void tidy(Instant now) {
        Set<String> sessions = tracker.sessionIds();
        sender.execute(() -> inbox.tidy(sessions, now));
    }

    void close() {
        inbox.roster().leave();
        reader.close();
        if (!servedPanes.isEmpty()) {
            wakeOthers();
        }
        Background.finish(sender, LAST_RELAY_PATIENCE);
    }
}
