package bandmate.band;

import bandmate.Problem;
import bandmate.behaviour.Cue;
import bandmate.session.Event;
import bandmate.session.Inbox;
import bandmate.session.InboxReader;
import bandmate.session.Kind;
import bandmate.session.Roster;
import bandmate.session.Scope;
import bandmate.session.Sessions;
import bandmate.settings.Setting;
import bandmate.system.Background;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/** Carries what the agents do from the inbox to the band, and keeps this pet on the roster. */
final class AgentFeed {
    private static final long OWN_PROCESS = ProcessHandle.current().pid();

    private final Inbox inbox;
    private final InboxReader reader;
    private final Sessions sessions;
    private final PetClock clock;
    private final Consumer<Optional<Cue>> listener;
    private final ExecutorService sender = Background.queue("relay");
    private Set<String> servedPanes = Set.of();
    private boolean joined;

    /** The listener is called after every event, with what the pet notices of it. */
    AgentFeed(Supplies supplies, PetClock clock, Consumer<Optional<Cue>> listener) {
        this.inbox = supplies.inbox();
        this.reader = inbox.reader();
        this.clock = clock;
        this.listener = listener;
        Optional<String> session = supplies.settings().current().given(Setting.SESSION);
        this.sessions = new Sessions(
                supplies.evidence(), session.<Scope>map(Scope.OneSession::new).orElseGet(Scope.Everything::new));
    }

    Sessions sessions() {
        return sessions;
    }

    Roster roster() {
        return inbox.roster();
    }

    /** Catches up with turns that began before we did. */
    void open() {
        Instant now = Instant.now();
        reader.drain(event -> sessions.recall(event, now));
        join();
        roster().others();
    }

    private void join() {
        inbox.create();
        roster().join(servedPanes);
        joined = true;
    }

    /** Logging out elsewhere, or a cleaner of temporary files, can take the runtime folder away. */
    void stayOnRoster() {
        if (joined && !roster().hasUs()) {
            joined = false;
            join();
        }
    }

    void drain() {
        reader.drain(event -> {
            if (event.relay() != OWN_PROCESS) {
                hear(event);
            }
        });
    }

    private void hear(Event event) {
        listener.accept(sessions.hear(event, clock.realNow()));
    }

    /** Takes in what our host tells, and passes it on so that a pet in a pane knows it too. */
    void relay(Kind kind, String session, String pane, boolean firstHand) {
        drain();
        Event event = Event.of(kind, session, pane, OWN_PROCESS, firstHand);
        hear(event);
        if (!session.isEmpty() && !kind.isTouch() && joined) {
            sender.execute(() -> {
                try {
                    inbox.send(event);
                } catch (Problem problem) {
                    // The other pets still have the hooks.
                }
            });
        }
    }

    /** Follows the agents in these panes, and tells their own bands to make way. */
    void serve(Set<String> panes) {
        if (!panes.equals(servedPanes)) {
            servedPanes = panes;
            if (!(sessions.scope() instanceof Scope.OneSession)) {
                sessions.follow(new Scope.Panes(panes));
            }
            if (joined) {
                roster().join(panes);
                sender.execute(roster()::wakeOthers);
            }
        }
    }

    void close() {
        roster().leave();
        reader.close();
        if (!servedPanes.isEmpty()) {
            roster().wakeOthers();
        }
    }
}
