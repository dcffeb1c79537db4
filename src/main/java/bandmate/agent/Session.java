package bandmate.agent;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Task;
import bandmate.system.Processes;
import bandmate.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** All that is known of one session id: its events, its evidence, and the state that follows from them. */
final class Session {

    private static final Duration SOON = Duration.ofMillis(80);
    private static final Duration WHILE_BUSY = Duration.ofMillis(500);
    private static final Duration AT_REST = Duration.ofMillis(1_400);

    /** How long after an event the record may still be catching up with it. */
    private static final Duration RECORD_LAG = Duration.ofSeconds(1);

    /** The same event from a hook and from a host, this close together, happened once. */
    private static final Duration ECHO = Duration.ofSeconds(2);

    /** A cue that still lacks its agent, which depends on the other sessions. */
    record Sign(Cue cue, String id, Instant at, String tool, Task task, String subagent) {
        Sign(Cue cue, String id, Instant at) {
            this(cue, id, at, "", Task.THINKING, "");
        }
    }

    private final Processes processes;
    private final Function<String, Adapter> adapters;
    private final Presence presence;
    private final FirstHandStatus firstHand = new FirstHandStatus();
    private final ToolWatch toolWatch = new ToolWatch();
    private final Map<EventKind, Event> awaitingEcho = new EnumMap<>(EventKind.class);
    private final List<Sign> signs = new ArrayList<>();
    private final Instant created;
    private Origin origin;
    private Evidence evidence;
    private Turn turn;
    private Verdict verdict;
    private Optional<Evidence.SelfReport> report = Optional.empty();
    private ContextUsage usage = ContextUsage.NONE;

    private String name = "";
    private String announced = "";
    private Instant commanded = Instant.EPOCH;
    private Instant lastMilestone = Instant.EPOCH;
    private Instant inspected = Instant.EPOCH;
    private boolean present;

    Session(Origin origin, Instant created, Processes processes, Function<String, Adapter> adapters) {
        this.origin = origin;
        this.created = created.truncatedTo(ChronoUnit.SECONDS);
        this.processes = processes;
        this.adapters = adapters;
        this.presence = new Presence(processes, created);
        this.evidence = adapter().newEvidence();
        this.turn = new Turn(created);
        this.verdict = Verdict.idle(created);
    }

    private Adapter adapter() {
        return adapters.apply(origin.program());
    }

    /** Takes in an event, and looks at nothing else. Returns false for the echo of one that it has already. */
    boolean recall(Event event) {
        move(origin.updatedBy(event), event.at());
        presence.hear(event);
        name = event.isFromHook() ? adapter().nameIn(event) : name;
        if (event.kind() != EventKind.WORKING && event.kind() != EventKind.TOOL_END) {
            lastMilestone = event.at();
        }
        if (event.source() == Event.Source.HOST_STATE) {
            relay(event);
            return true;
        } else if (isEcho(event)) {
            return false;
        }
        if (event.kind() == EventKind.PROMPT && firstHand.isRelayed(Activity.IDLE)) {
            firstHand.forgetRelayed();
        }
        if (event.kind().setsState()) {
            commanded = event.isFromHook() ? Instant.EPOCH : event.at();
        }
        turn.apply(event);
        if (event.kind() == EventKind.COMPACTED) {
            usage = usage.withContext(0);
        }
        if (event.kind() == EventKind.END) {
            turn = new Turn(event.at());
            firstHand.forgetRelayed();
        }
        return true;
    }

    void remark(Event event) {
        if (event.kind() == EventKind.SEEN) {
            turn.markSeen();
        } else {
            usage = ContextUsage.decode(event.detail());
        }
    }

    /** A session that is resumed in another process leaves its turn behind. */
    private void move(Origin next, Instant at) {
        Origin before = origin;
        origin = next;
        if (before.process().isKnown() && !before.process().isSameAs(next.process())) {
            turn = new Turn(at);
        }
        if (before.process().pid() != next.process().pid()
                || before.process().startTicks() != next.process().startTicks()
                || !before.program().equals(next.program())) {
            evidence = adapter().newEvidence();
            inspected = Instant.EPOCH;
        }
    }

    private void relay(Event event) {
        commanded = Instant.EPOCH;
        Words.find(Activity.class, event.kind().name())
                .ifPresentOrElse(
                        activity -> firstHand.relay(new Status(activity, event.at())), () -> handBack(event.at()));
    }

    private void handBack(Instant at) {
        if (firstHand.isRelayed(Activity.IDLE)) {
            turn.interrupt(at);
        }
        firstHand.forgetRelayed();
    }

    private boolean isEcho(Event event) {
        if (event.kind() != EventKind.START && event.kind() != EventKind.DONE) {
            if (event.kind() == EventKind.PROMPT) {
                awaitingEcho.remove(EventKind.DONE);
            }
            return false;
        }
        Event before = awaitingEcho.remove(event.kind());
        boolean echo = before != null
                && before.isFromHook() != event.isFromHook()
                && Ages.isUnder(ECHO, before.at(), event.at());
        if (!echo) {
            awaitingEcho.put(event.kind(), event);
        }
        return echo;
    }

    /** Takes in an event as it happens. */
    void hear(Event event, Instant now) {
        if (present && turn.isConcludedBy(event)) {
            announce(Verdict.outcomeOf(turn));
        }
        boolean wasPresent = present;
        boolean news = recall(event);
        if (!inspected.equals(now)) {
            inspect(now);
        }
        judge(now);
        if (news && present) {
            signs.add(new Sign(
                    cueOf(event),
                    event.id(),
                    event.at(),
                    event.tool(),
                    event.kind() == EventKind.WORKING ? adapter().taskOf(event.tool()) : Task.THINKING,
                    event.subagent()));
        } else if (!wasPresent && event.kind() == EventKind.END && !event.isFromHook()) {
            // A script's goodbye is answered even if it never said hello.
            signs.add(new Sign(Cue.END, "", now));
        }
    }

    /** The end of a turn or of a session is not here, since an event alone does not prove it. */
    private static Cue cueOf(Event event) {
        return switch (event.kind()) {
            case START -> Cue.START;
            case PROMPT -> Cue.PROMPT;
            case FAILED -> Cue.FAILED;
            case SUBAGENT_START -> Cue.SUBAGENT;
            default -> Cue.STIRRING;
        };
    }

    /** Inspects and judges it. Returns false if it is still running and all is as it was, as it mostly is. */
    boolean review(Instant now) {
        Verdict verdictBefore = verdict;
        Optional<Evidence.SelfReport> reportBefore = report;
        ContextUsage usageBefore = usage.at(inspected);
        boolean wasSteady = isSteady();
        inspect(now);
        judge(now);
        return !(wasSteady
                && isSteady()
                && signs.isEmpty()
                && verdict.equals(verdictBefore)
                && report.equals(reportBefore)
                && Objects.equals(usage.at(now), usageBefore));
    }

    private boolean isSteady() {
        return present && presence.isRunning() && !presence.hasEnded();
    }

    /** Looks at the process table and the disk. */
    private void inspect(Instant now) {
        inspected = now;
        if (presence.check(origin.process(), now)) {
            handBack(now);
        }
        report = presence.isRunning() ? evidence.selfReport(origin, now) : Optional.empty();
        firstHand.record(ownReport().flatMap(Evidence.SelfReport::status));
        if (successor().isPresent() && presence.isSilentFor(ECHO, now)) {
            presence.supersede();
        }
        if (verdict.state().activity() != Activity.IDLE
                || turn.isBusy(now)
                || turn.dialog().isPresent()) {
            lookForSilentChanges(now);
        }
    }

    private Optional<Evidence.SelfReport> ownReport() {
        return report.filter(found -> found.session().equals(origin.session()));
    }

    /** The session that the process says it has now, if that is another. */
    Optional<Origin> successor() {
        return ownReport().isPresent() ? Optional.empty() : report.map(found -> origin.withSession(found.session()));
    }

    /** With nothing known at first hand, Esc shows in the transcript, and a permission in the process table. */
    private void lookForSilentChanges(Instant now) {
        if (firstHand.settle(now).isPresent()) {
            return;
        }
        silentEnding(now).ifPresent(turn::end);
        Optional<Event> dialog = turn.dialog();
        // A subagent's commands are the agent's children too.
        if (dialog.isPresent()
                && presence.isRunning()
                && turn.subagents(adapter()).isEmpty()
                && toolWatch.hasStartedSince(dialog.get(), evidence.toolProcesses(origin, processes), now)) {
            turn.allow();
        }
    }

    /** A hook's time is known only to the second, in which the transcript may also have the end of the turn before. */
    private Optional<Evidence.Ending> silentEnding(Instant now) {
        Instant began = turn.began();
        return evidence.silentEnding(origin)
                .filter(ending -> ending.at().isAfter(began)
                        || (ending.at().getEpochSecond() == began.getEpochSecond()
                                && !Ages.isUnder(RECORD_LAG, began, now)));
    }

    /** Works out the state from what has been heard and seen. */
    private void judge(Instant now) {
        boolean wasPresent = present;
        present = presence.isPresent(now, turn.hasUnseenOutcome())
                || (isOneTurn() && !turn.isBusy(now) && presence.lingers(now, turn.hasUnseenOutcome()));
        if (present) {
            verdict = presence.hasEnded() ? Verdict.idle(turn.changed()) : verdictAt(now);
            announce(verdict);
        } else if (wasPresent) {
            announce(turn.phase() == Turn.Phase.STOPPED ? Verdict.outcomeOf(turn) : Verdict.idle(now));
            if (presence.hasEnded()) {
                signs.add(new Sign(Cue.END, "", now));
            }
        }
    }

    /** A command or a host that names a state is believed until the next status. */
    private Verdict verdictAt(Instant now) {
        Optional<Status> status =
                firstHand.settle(now).filter(known -> known.since().isAfter(commanded));
        if (status.isEmpty()) {
            Verdict told = Verdict.of(turn, now);
            boolean lapsed = told.state() == AgentState.WORKING
                    && !turn.isBlocked()
                    && presence.isSilentFor(Presence.LAPSE, now);
            return lapsed ? Verdict.idle(turn.changed()) : told;
        }
        Verdict known = Verdict.of(turn, status.get(), () -> silentEnding(now).isPresent(), now);
        if (known.state().activity() == Activity.IDLE && status.get().since().isAfter(lastMilestone)) {
            turn.interrupt(known.since());
        }
        if (known.state() == AgentState.IDLE && turn.phase() == Turn.Phase.STOPPED) {
            turn.interruptAfterStop(known.since());
        }
        return known;
    }

    private void announce(Verdict outcome) {
        if (outcome.state().isOutcome() && !outcome.episode().equals(announced)) {
            announced = outcome.episode();
            // A slow hook of the user's can hold the agent long after its Stop.
            Instant at = firstHand
                    .settle(inspected)
                    .map(Status::since)
                    .filter(outcome.since()::isBefore)
                    .orElse(outcome.since());
            signs.add(new Sign(outcome.state() == AgentState.DONE ? Cue.DONE : Cue.TURN_FAILED, announced, at));
        }
    }

    /** Each is handed over once. */
    List<Sign> takeSigns() {
        List<Sign> taken = List.copyOf(signs);
        signs.clear();
        return taken;
    }

    /** Whether it may change with no event to tell of it, and soon enough to be worth waking for. */
    boolean needsWatching(Instant now) {
        return present && (verdict.state().activity() != Activity.IDLE || isSettling(now));
    }

    private boolean isSettling(Instant now) {
        return firstHand.isSettling(now) || (presence.isRunning() && Ages.isUnder(RECORD_LAG, lastMilestone, now));
    }

    /** How long until it should be inspected again; negative if that is overdue. */
    Duration untilInspection(Instant now) {
        Duration interval = isSettling(inspected) ? SOON : needsWatching(now) ? WHILE_BUSY : AT_REST;
        return now.isBefore(inspected) ? Duration.ZERO : Duration.between(now, inspected.plus(interval));
    }

    Agent describe(Set<String> formerSessions) {
        AgentState state = verdict.state().isOutcome() && !turn.hasUnseenOutcome() ? AgentState.IDLE : verdict.state();
        Evidence.SelfReport own = ownReport().orElse(Evidence.SelfReport.NONE);
        Origin located = origin.orInFolder(own.folder());
        Instant since = verdict.since().truncatedTo(ChronoUnit.SECONDS);
        return new Agent(
                located,
                formerSessions,
                Labels.of(name.isEmpty() ? own.name() : name, located.folder()),
                state,
                since,
                state.isOutcome()
                        ? Duration.between(turn.began().truncatedTo(ChronoUnit.SECONDS), since)
                        : Duration.ZERO,
                verdict.episode(),
                state == AgentState.WORKING ? Optional.of(turn.task(adapter())) : Optional.empty(),
                state == AgentState.WAITING ? Optional.of(turn.need(adapter(), own.need())) : Optional.empty(),
                state.activity() != Activity.IDLE ? turn.subagents(adapter()) : Map.of(),
                usage.at(inspected));
    }

    boolean isOneTurn() {
        return adapter().isOneTurn();
    }

    /** Whether it is at rest, and the user has since gone on to the other: in the same terminal, or by running the same command again. */
    boolean isSucceededBy(Session other) {
        boolean takesItsPlace = isOneTurn()
                ? other.isOneTurn()
                        && name.equals(other.name)
                        && origin.folder().equals(other.origin.folder())
                : presence.sharesProcessWith(other.presence);
        if (!takesItsPlace || other.equals(this) || other.presence.hasEnded()) {
            return false;
        }
        return presence.hasEnded()
                || (verdict.state().activity() == Activity.IDLE
                        && other.turn.began().getEpochSecond() > turn.changed().getEpochSecond());
    }

    Instant created() {
        return created;
    }

    Origin origin() {
        return origin;
    }

    Presence presence() {
        return presence;
    }

    boolean isPresent() {
        return present;
    }
}
