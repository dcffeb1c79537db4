package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Labels;
import bandmate.agent.model.Origin;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One session in one process. It decides when to gather its facts, and keeps what followed from them last. */
final class Session {
    private static final Duration POLL_WHILE_SETTLING = Duration.ofMillis(80);
    private static final Duration POLL_WHILE_BUSY = Duration.ofMillis(500);
    private static final Duration POLL_AT_REST = Duration.ofMillis(1_400);

    /** {@code name} is the one that the user gave the session, or empty. */
    record View(Presence presence, AgentStatus status, Role role, String name, String folder, ContextUsage usage) {}

    private final FactCollector collector;
    private final CueQueue cues = new CueQueue();
    private final Instant created;
    private String nameInEvents = "";
    private ContextUsage usage = ContextUsage.NONE;
    private View view;
    private @Nullable Instant polledAt;

    Session(
            Origin origin,
            Instant created,
            Processes processes,
            Function<String, Adapter> adapters,
            Function<Origin, List<AgentStatus>> teammates) {
        this.collector = new FactCollector(origin, created, processes, adapters, teammates);
        this.created = created.truncatedTo(ChronoUnit.SECONDS);
        this.view = new View(Presence.GONE, StatusRules.idle(created), Role.ORDINARY, "", origin.folder(), usage);
    }

    /** Takes in an event, and reads nothing. Returns false for a duplicate. */
    boolean record(Event event) {
        boolean isNew = collector.record(event);
        if (event.isFromHook()) {
            nameInEvents = collector.adapter().nameIn(event);
        } else if (event.source() == Event.Source.COMMAND
                && origin().program().isEmpty()
                && !origin().process().isKnown()) {
            nameInEvents = Labels.nameIn(origin().session());
        }
        usage = event.kind() == EventKind.COMPACTED ? usage.withContext(0) : usage;
        return isNew;
    }

    void annotate(Event event, Instant now) {
        if (event.kind() == EventKind.SEEN) {
            turn().apply(event);
        } else {
            usage = ContextUsage.decode(event.detail());
        }
        // Before the first poll, the log is still being replayed.
        if (polledAt != null) {
            refresh(now);
        }
    }

    /** Takes in an event as it happens. */
    void receive(Event event, Instant now) {
        boolean wasPresent = isPresent();
        if (wasPresent && turn().isConcludedBy(event)) {
            concludeTurn();
        }
        boolean isNew = record(event);
        refresh(now);
        if (isNew && isPresent()) {
            cues.addEvent(event, collector.adapter());
        } else if (!wasPresent && event.kind() == EventKind.END && !event.isFromHook()) {
            // The pet waves at a script's "end" even if the script sent nothing before it.
            cues.addEnd(now);
        }
    }

    /** Gathers the facts and works out the view again. */
    void refresh(Instant now) {
        boolean wasPresent = isPresent();
        polledAt = now;
        collector.poll(now);
        Facts facts = collector.facts(now);
        View latest = viewOf(facts, now);
        if (latest.presence() != Presence.GONE) {
            cues.addOutcome(latest.status(), facts.report());
        } else if (wasPresent) {
            concludeTurn();
            if (liveness().hasEnded()) {
                cues.addEnd(now);
            }
        }
        view = latest;
    }

    /** A turn counts as done once the agent has moved on from its Stop, even if it never showed as done. */
    private void concludeTurn() {
        if (turn().phase() == Turn.Phase.STOPPED && !(view.status() instanceof AgentStatus.Idle)) {
            cues.addOutcome(StatusRules.outcomeOf(turn()), Optional.empty());
        }
    }

    private View viewOf(Facts facts, Instant now) {
        AgentStatus status =
                liveness().hasEnded() ? StatusRules.idle(turn().changed()) : StatusRules.statusOf(facts, now);
        boolean hasUnseen = status.state().needsUser();

        Role role = collector.role();
        Evidence.SelfReport own = collector.ownReport();
        return new View(
                liveness().presence(hasUnseen || isKilled(), isCommand() && !turn().isSeen(), now),
                status,
                role,
                role instanceof Role.Teammate teammate
                        ? teammate.name()
                        : nameInEvents.isEmpty() ? own.name() : nameInEvents,
                own.folder().isEmpty() ? origin().folder() : own.folder(),
                collector.usage().orElse(usage).at(now));
    }

    /** Whether it may change with no event to tell of it, and soon enough to be worth waking for. */
    boolean needsWatching(Instant now) {
        return isPresent() && (view.status().state().activity() != Activity.IDLE || collector.isSettling(now));
    }

    /** Negative if a poll is overdue. Polls fall on multiples of their interval, so that one wake-up serves all sessions. */
    Duration untilPoll(Instant now) {
        if (polledAt == null || now.isBefore(polledAt)) {
            return Duration.ZERO;
        }
        Duration interval = collector.isSettling(polledAt)
                ? POLL_WHILE_SETTLING
                : needsWatching(now) ? POLL_WHILE_BUSY : POLL_AT_REST;
        long step = interval.toMillis();
        return Duration.between(now, Instant.ofEpochMilli((polledAt.toEpochMilli() / step + 1) * step));
    }

    boolean hasBeenPolled() {
        return polledAt != null;
    }

    /** Each is handed over once. */
    List<CueQueue.Entry> takeCues() {
        return cues.takeAll();
    }

    /** Differs from that of every other session. */
    String id() {
        return origin().process().isKnown()
                ? origin().key() + "\t" + origin().process().pid()
                : origin().key();
    }

    View view() {
        return view;
    }

    boolean isPresent() {
        return view.presence() != Presence.GONE;
    }

    boolean isCommand() {
        return collector.adapter().isCommand();
    }

    boolean mayBeShared() {
        return collector.adapter().sharesSessions();
    }

    private boolean isKilled() {
        return isCommand()
                && turn().phase().isWorking()
                && origin().process().isKnown()
                && !liveness().isRunning();
    }

    /** Present for a command whose process has gone in the middle of its turn. */
    Optional<Event> killEvent() {
        return isKilled()
                ? Optional.of(Event.of(
                        EventKind.KILLED,
                        Event.Source.COMMAND,
                        Origin.of(origin().session(), ProcessId.NONE, "", ""),
                        liveness().lastAlive()))
                : Optional.empty();
    }

    /** Of several processes that have this session open, the event names one, unless they all show the same turn. */
    boolean isSeenBy(Event seen) {
        return mayBeShared()
                || seen.detail().equals(String.valueOf(origin().process().pid()))
                || seen.detail().equals("0");
    }

    Instant created() {
        return created;
    }

    Origin origin() {
        return collector.origin();
    }

    Turn turn() {
        return collector.turn();
    }

    Liveness liveness() {
        return collector.liveness();
    }
}
