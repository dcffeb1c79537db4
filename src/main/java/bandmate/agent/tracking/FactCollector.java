package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.Evidence.Ending;
import bandmate.agent.tracking.Evidence.SelfReport;
import bandmate.base.Ages;
import bandmate.base.Words;
import bandmate.base.process.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gathers the {@link Facts} of one session from its events, its files and the process table. It draws no conclusion. */
final class FactCollector {
    /** How long after an event the agent's files may still be catching up with it. */
    private static final Duration FILE_LAG = Duration.ofSeconds(1);

    /** A record that names another session for this long has left ours behind. */
    private static final Duration SWITCH_TIME = Duration.ofSeconds(2);

    private final Processes processes;
    private final Function<String, Adapter> adapters;
    private final Function<Origin, List<AgentStatus>> teammatesOf;
    private final Liveness liveness;
    private final EventFilter filter = new EventFilter();
    private final Reports reports = new Reports();
    private final ToolStartDetector toolStarts = new ToolStartDetector();
    private Origin origin;
    private Adapter adapter;
    private Evidence evidence;
    private Turn turn;
    private Optional<SelfReport> selfReport = Optional.empty();
    private Optional<Ending> transcriptEnding = Optional.empty();
    private List<AgentStatus> teammates = List.of();
    private String answeredDialog = "";
    private Instant lastMilestone;
    /** A command or a host that names a state is believed until the agent reports a later one. */
    private Optional<Instant> overriddenAt = Optional.empty();

    FactCollector(
            Origin origin,
            Instant created,
            Processes processes,
            Function<String, Adapter> adapters,
            Function<Origin, List<AgentStatus>> teammatesOf) {
        this.teammatesOf = teammatesOf;
        this.origin = origin;
        this.processes = processes;
        this.adapters = adapters;
        this.liveness = new Liveness(processes, created);
        this.adapter = adapters.apply(origin.program());
        this.evidence = adapter.newEvidence();
        this.turn = new Turn(created);
        this.lastMilestone = created;
    }

    /** Returns false for a duplicate of an event that it has already. */
    boolean record(Event event) {
        updateOrigin(event);
        liveness.record(event);
        if (event.source() == Event.Source.HOST_STATE) {
            overriddenAt = Optional.empty();
            Words.find(Activity.class, event.kind().name())
                    .ifPresentOrElse(
                            activity -> reports.setRelayed(new Report(activity, event.at())), reports::clearRelayed);
            return true;
        }
        Optional<Event> filtered = filter.apply(event);
        if (filtered.isPresent()) {
            recordInTurn(event, filtered.get());
        }
        return filtered.isPresent();
    }

    private void updateOrigin(Event event) {
        String program = origin.program();
        origin = origin.updatedBy(event);
        if (!program.equals(origin.program())) {
            adapter = adapters.apply(origin.program());
            evidence = adapter.newEvidence();
        }
    }

    private void recordInTurn(Event event, Event filtered) {
        if (!event.isFromHook() || event.kind().isMilestone()) {
            lastMilestone = event.at();
        }
        if (event.kind().setsState()) {
            overriddenAt = event.isFromHook() ? Optional.empty() : Optional.of(event.at());
        }
        if (event.kind() == EventKind.END || (event.kind() == EventKind.PROMPT && reports.isRelayed(Activity.IDLE))) {
            reports.clearRelayed();
        }
        if (event.kind() == EventKind.END) {
            turn = new Turn(event.at());
        }
        turn.apply(filtered);
    }

    /** Reads the process table and the agent's files. */
    void poll(Instant now) {
        liveness.checkProcess(origin.process(), now);
        if (liveness.checkHostExited()) {
            reports.clearRelayed();
        }
        selfReport = liveness.isRunning() ? evidence.selfReport(origin, now) : Optional.empty();
        if (isInAnotherSession() && !Ages.isUnder(SWITCH_TIME, liveness.lastEvent(), now)) {
            liveness.markEnded();
        }
        reports.setRecorded(ownReport().report());
        reports.update(!origin.program().isEmpty(), now);
        teammates = turn.hasTeammates() ? teammatesOf.apply(origin) : List.of();
        transcriptEnding = needsTranscript() ? evidence.silentEnding(origin) : Optional.empty();
        turn.dialog()
                .filter(dialog -> !dialog.id().equals(answeredDialog) && isAnswered(dialog, now))
                .ifPresent(dialog -> answeredDialog = dialog.id());
    }

    /** An agent says that it is busy for as long as it has a teammate in a pane, even an idle one. */
    private Optional<Report> report() {
        return reports.stable().filter(report -> report.activity() != Activity.WORKING || teammates.isEmpty());
    }

    /** With a report, the transcript adds only one thing: Esc after a Stop hook sent the agent back to work. */
    private boolean needsTranscript() {
        return report().map(report -> report.activity() == Activity.IDLE
                        && turn.phase() == Turn.Phase.STOPPED
                        && StatusRules.isLongAfterStop(report, turn))
                .orElse(true);
    }

    private boolean isAnswered(Event dialog, Instant now) {
        if (reports.stable().isPresent()) {
            return dialog.isFromHook()
                    && reports.stable().get().activity() != Activity.WAITING
                    && !reports.isSettling(now)
                    && !Ages.isUnder(FILE_LAG, dialog.at(), now);
        }
        if (evidence.recordsAnswerTo(dialog) && !Ages.isUnder(FILE_LAG, dialog.at(), now) && !hasEndedSince(dialog)) {
            return true;
        }
        // A subagent's commands are the agent's children too.
        return liveness.isRunning()
                && turn.subagents().isEmpty()
                && !hasEndedSince(dialog)
                && toolStarts.hasStartedSince(dialog, evidence.toolProcesses(origin, processes), now);
    }

    private boolean hasEndedSince(Event dialog) {
        return transcriptEnding
                .filter(ending -> ending.at().isAfter(dialog.at()))
                .isPresent();
    }

    Facts facts(Instant now) {
        Optional<Report> report = report().filter(
                        known -> overriddenAt.map(known.since()::isAfter).orElse(true));
        return new Facts(
                adapter,
                role(),
                turn,
                report,
                ownReport().need(),
                transcriptEnding.filter(ending -> isOfThisTurn(ending, now)).or(this::impliedInterrupt),
                answeredDialog,
                liveness.lastEvent(),
                teammates,
                evidence.wokenAt());
    }

    /** A hook's time is known only to the second, in which the transcript may also have the end of the turn before. */
    private boolean isOfThisTurn(Ending ending, Instant now) {
        Instant prompted = turn.prompted();
        return ending.at().isAfter(prompted)
                || (ending.at().getEpochSecond() == prompted.getEpochSecond()
                        && !Ages.isUnder(FILE_LAG, prompted, now));
    }

    /** An agent that went idle in the middle of a turn was interrupted. */
    private Optional<Ending> impliedInterrupt() {
        return reports.lastIdle()
                .filter(idle -> turn.phase() != Turn.Phase.STOPPED && idle.isAfter(lastMilestone))
                .map(idle -> new Ending(idle, Ending.Cause.INTERRUPT));
    }

    /** {@link SelfReport#NONE} unless the process has a record, and that is about this session. */
    SelfReport ownReport() {
        return selfReport
                .filter(report -> report.session().equals(origin.session()))
                .orElse(SelfReport.NONE);
    }

    private boolean isInAnotherSession() {
        return selfReport
                .filter(report -> !report.session().equals(origin.session()))
                .isPresent();
    }

    /** Whether the facts may change in the next moments with no event to tell of it. */
    boolean isSettling(Instant now) {
        Duration lag = FILE_LAG.compareTo(adapter.permissionDelay()) > 0 ? FILE_LAG : adapter.permissionDelay();
        return reports.isSettling(now) || (liveness.isRunning() && Ages.isUnder(lag, lastMilestone, now));
    }

    Optional<ContextUsage> usage() {
        return evidence.usage();
    }

    Role role() {
        return evidence.role(origin, processes);
    }

    Origin origin() {
        return origin;
    }

    Adapter adapter() {
        return adapter;
    }

    Turn turn() {
        return turn;
    }

    Liveness liveness() {
        return liveness;
    }
}
