package bandmate.session;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns events into one activity and a row of cues, for the sessions in a pet's scope. */
public final class Sessions {
    private static final int MOST_SESSIONS = 256;
    private static final int MOST_TOOLS = 1_024;
    private static final long START_UP_MILLIS = 700;

    /** Events with no session id are told apart by their pane. */
    private record Key(String session, String anonymousPane) {}

    private final Evidence evidence;
    private final Map<Key, Session> sessions = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<String> toolsSeen = new HashSet<>();
    private Scope scope;
    private long endedProcess;

    public Sessions(Evidence evidence, Scope scope) {
        this.evidence = evidence;
        this.scope = scope;
    }

    public Scope scope() {
        return scope;
    }

    public void follow(Scope newScope) {
        scope = newScope;
    }

    /**
     * Takes in an event from before we started. Unless a process vouches for it, it must be from while we were
     * starting.
     */
    public void recall(Event event, Instant now) {
        boolean recent = now.toEpochMilli() - event.sentAt() < START_UP_MILLIS;
        if (!event.kind().isTouch() && (event.process() != 0 || event.firstHand() || recent)) {
            update(event, false);
        }
    }

    /** Takes in an event as it happens, {@code now} milliseconds into a steady clock. Returns what the pet notices. */
    public Optional<Cue> hear(Event event, long now) {
        if (event.kind().isTouch()) {
            boolean forUs = event.session().isEmpty() || follows(event.session());
            return forUs ? Optional.of(event.kind() == Kind.POKE ? Cue.POKE : Cue.STROKE) : Optional.empty();
        }
        Session session = update(event, true);
        boolean noticed = scope.includes(event.session(), session.pane()) && session.isNews(event, now);
        return noticed ? Optional.of(cue(event)) : Optional.empty();
    }

    private boolean follows(String id) {
        Session session = sessions.get(new Key(id, ""));
        return scope.includes(id, session == null ? "" : session.pane());
    }

    private Session update(Event event, boolean live) {
        Key key = new Key(event.session(), event.session().isEmpty() ? event.pane() : "");
        Session session = sessions.computeIfAbsent(key, fresh -> new Session(evidence));
        session.apply(event, live);
        followAcrossClear(event, session);
        if (event.kind() == Kind.END) {
            sessions.remove(key);
        } else if (sessions.size() > MOST_SESSIONS) {
            sessions.remove(sessions.keySet().iterator().next());
        }
        return session;
    }

    /** After /clear the same process goes on under a new id. */
    private void followAcrossClear(Event event, Session session) {
        if (scope instanceof Scope.OneSession one) {
            if (event.kind() == Kind.END && one.id().equals(event.session())) {
                endedProcess = session.process();
            } else if (event.kind() == Kind.START && endedProcess != 0 && endedProcess == event.process()) {
                scope = new Scope.OneSession(event.session());
                endedProcess = 0;
            }
        }
    }

    private Cue cue(Event event) {
        return switch (event.kind()) {
            case START -> Cue.START;
            case PROMPT -> Cue.PROMPT;
            case DONE -> Cue.DONE;
            case FAILED -> Cue.FAILED;
            case END -> Cue.END;
            case SUBAGENT_START -> Cue.SUBAGENT;
            default ->
                !event.tool().isEmpty() && toolsSeen.size() < MOST_TOOLS && toolsSeen.add(event.tool())
                        ? Cue.NEW_TOOL
                        : Cue.STIRRING;
        };
    }

    /** Looks into the busy sessions. Returns whether any may yet fall silent, and so is worth another look soon. */
    public boolean investigate() {
        boolean worthAnother = false;
        for (Session session : followed()) {
            if (session.canFallSilent()) {
                session.investigate();
                worthAnother |= session.canFallSilent();
            }
        }
        return worthAnother;
    }

    /** Waiting outranks working, which outranks idle. */
    public Activity activity() {
        Activity highest = Activity.IDLE;
        for (Session session : followed()) {
            highest = session.activity().compareTo(highest) > 0 ? session.activity() : highest;
        }
        return highest;
    }

    public int subagents() {
        int count = 0;
        for (Session session : followed()) {
            count += session.subagents();
        }
        return count;
    }

    private List<Session> followed() {
        List<Session> followed = new ArrayList<>();
        for (Map.Entry<Key, Session> entry : sessions.entrySet()) {
            if (scope.includes(entry.getKey().session(), entry.getValue().pane())) {
                followed.add(entry.getValue());
            }
        }
        return followed;
    }
}
