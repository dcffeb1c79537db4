package bandmate.runtime;

import bandmate.Problem;
import bandmate.agent.Account;
import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.Event;
import bandmate.agent.Origin;
import bandmate.agent.Scope;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.behaviour.Cue;
import bandmate.config.Setting;
import bandmate.system.Background;
import bandmate.system.ProcessId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/** Carries events from the inbox to the account, and keeps this pet on the roster. */
final class AgentFeed {
    private static final Duration LAST_RELAY_PATIENCE = Duration.ofMillis(500);

    private final Inbox inbox;
    private final InboxReader reader;
    private final Account account;
    private final ProcessId process;
    private final Executor sender;
    private final List<Event> unheard = new ArrayList<>();
    private Scope scope;
    private Set<String> servedPanes = Set.of();
    private boolean joined;

    AgentFeed(Services services) {
        this.inbox = services.inbox();
        this.reader = inbox.reader();
        this.account = services.account();
        this.process = services.process();
        this.sender = services.queues().apply("relay");
        this.scope = services.settings()
                .current()
                .find(Setting.SESSION)
                .<Scope>map(Scope.OneSession::new)
                .orElseGet(Scope.Everything::new);
    }

    /** Catches up with all that happened before we began. */
    void open(Instant now) {
        reader.drain(account::recall);
        account.catchUp(now);
        join();
        inbox.roster().others();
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
    void relay(Message.Relayed told, String pane, Instant now) {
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
                now);
        unheard.add(event);
        if (!session.isEmpty() && !told.kind().isTouch() && joined) {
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
        List<AgentCue> cues = account.update(unheard, now);
        unheard.clear();
        cues.removeIf(cue -> !isForUs(cue));
        return cues;
    }

    /** A touch that names no session is for every pet. */
    private boolean isForUs(AgentCue cue) {
        return scope.includes(cue.agent())
                || (cue.agent().session().isEmpty() && (cue.cue() == Cue.POKE || cue.cue() == Cue.STROKE));
    }

    List<Agent> followed() {
        List<Agent> followed = new ArrayList<>(account.agents());
        followed.removeIf(agent -> !scope.includes(agent));
        return followed;
    }

    Optional<Duration> untilNextUpdate(Instant now) {
        return account.untilNextUpdate(now);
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

    void wakeOthers() {
        sender.execute(inbox.roster()::wakeOthers);
    }

    void tidy(Instant now) {
        Set<String> sessions = account.sessionIds();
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
