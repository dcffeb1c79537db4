package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.Event;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Evidence.Ending;
import bandmate.agent.tracking.Turn.Phase;
import bandmate.agent.tracking.Turn.Step;
import bandmate.base.Ages;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Works out a session's status from the facts and the time. It is a pure function: it reads no file, and changes nothing. */
final class StatusRules {
    /** How long a prompt is believed over a report that has yet to catch up with it. */
    private static final Duration PROMPT_GRACE = Duration.ofMillis(1_500);

    /** An agent reports again this soon after a Stop, unless a hook of the user's is slow or sends it back to work. */
    private static final Duration STOP_LAG = Duration.ofSeconds(2);

    /** A teammate's process starts this soon after its lead has stopped, and its end wakes the lead this soon. */
    private static final Duration TEAMMATE_LAG = Duration.ofSeconds(3);

    private final Facts facts;
    private final Turn turn;
    private final Instant now;

    private StatusRules(Facts facts, Instant now) {
        this.facts = facts;
        this.turn = facts.turn();
        this.now = now;
    }

    static AgentStatus statusOf(Facts facts, Instant now) {
        StatusRules rules = new StatusRules(facts, now);
        AgentStatus status =
                rules.withTeam(facts.report().map(rules::fromReport).orElseGet(rules::fromEvents));
        return status instanceof AgentStatus.Outcome && facts.turn().isSeen() ? idle(status.since()) : status;
    }

    /** A teammate's request for permission is its lead's wait, and a lead is not done until its teammates are. */
    private AgentStatus withTeam(AgentStatus own) {
        if (facts.role() instanceof Role.Teammate) {
            // Its first task comes with no prompt.
            boolean isStarting =
                    turn.phase() == Phase.NOT_STARTED && facts.report().isEmpty() && !hasTimedOut() && !isCutShort();
            boolean waitsForLead = own instanceof AgentStatus.Waiting waiting && waiting.need() != Need.QUESTION;
            return isStarting || waitsForLead ? working(turn.began()) : own;
        } else if (own.state().activity() != Activity.IDLE || !turn.hasTeammates()) {
            return own;
        } else if (facts.teammates().stream()
                .anyMatch(teammate -> teammate.state().activity() != Activity.IDLE)) {
            return new AgentStatus.Working(toSecond(turn.began()), Task.DELEGATING, subagents());
        }
        return own instanceof AgentStatus.Done && (isWokenByTeammate() || mayBeWokenByTeammate())
                ? working(turn.began())
                : own;
    }

    private boolean isWokenByTeammate() {
        return facts.report().isEmpty()
                && facts.wokenAt()
                        .filter(woken -> woken.isAfter(turn.changed()) && Ages.isUnder(Liveness.TIMEOUT, woken, now))
                        .isPresent();
    }

    private boolean mayBeWokenByTeammate() {
        Instant stopped = facts.report().map(Report::since).orElse(turn.changed());
        return Ages.isUnder(TEAMMATE_LAG, stopped, now)
                || facts.teammates().stream()
                        .anyMatch(teammate -> teammate instanceof AgentStatus.Outcome
                                && Ages.isUnder(TEAMMATE_LAG, teammate.since(), now));
    }

    /** The report says whether the agent is busy, and the events say how its turn ended. */
    private AgentStatus fromReport(Report report) {
        return switch (report.activity()) {
            case WAITING ->
                waiting(report.since(), String.valueOf(report.since().toEpochMilli()), need());
            case WORKING -> working(isBusy() || !isLongAfterStop(report, turn) ? turn.began() : report.since());
            case IDLE -> fromIdleReport(report);
        };
    }

    private AgentStatus fromIdleReport(Report report) {
        if (turn.began().isAfter(report.since())
                && turn.phase() != Phase.NOT_STARTED
                && turn.phase() != Phase.INTERRUPTED
                && Ages.isUnder(PROMPT_GRACE, turn.began(), now)) {
            return working(turn.began());
        }
        if (turn.stoppedWithQueue() && Ages.isUnder(Turn.WAKING_TIME, report.since(), now)) {
            return working(turn.began());
        }
        boolean interruptedAfterStop =
                turn.phase() == Phase.STOPPED && isLongAfterStop(report, turn) && hasEnded(Ending.Cause.INTERRUPT);
        return turn.phase().isWorking() || interruptedAfterStop ? idle(report.since()) : outcomeOf(turn);
    }

    static boolean isLongAfterStop(Report report, Turn turn) {
        return report.since().isAfter(turn.changed().plus(STOP_LAG));
    }

    private AgentStatus fromEvents() {
        Optional<Event> dialog = openDialog();
        if (dialog.isPresent()) {
            return mayBeAllowedByHook(dialog.get())
                    ? working(turn.began())
                    : waiting(dialog.get().at(), dialog.get().id(), need());
        } else if (isBusy()) {
            return hasTimedOut() ? idle(turn.changed()) : working(turn.began());
        } else if (turn.phase().isWorking()) {
            return silentEnding(facts.ending().orElseThrow());
        } else if (turn.phase() == Phase.STOPPED && wasInterruptedAfterStop()) {
            return idle(facts.ending().orElseThrow().at());
        }
        AgentStatus outcome = outcomeOf(turn);
        if (outcome instanceof AgentStatus.Outcome && mayTakeQueuedPrompt(turn.changed())) {
            return working(turn.began());
        }
        return outcome instanceof AgentStatus.Done && hasEnded(Ending.Cause.PLAN)
                ? waiting(turn.changed(), turn.outcomeId(), Need.PLAN)
                : outcome;
    }

    private boolean mayBeAllowedByHook(Event dialog) {
        return need() == Need.PERMISSION && Ages.isUnder(facts.adapter().permissionDelay(), dialog.at(), now);
    }

    private boolean wasInterruptedAfterStop() {
        return hasEnded(Ending.Cause.INTERRUPT)
                && facts.ending().orElseThrow().at().isAfter(turn.changed());
    }

    private AgentStatus silentEnding(Ending ending) {
        if (ending.cause() != Ending.Cause.ERROR) {
            return idle(ending.at());
        }
        return mayTakeQueuedPrompt(ending.at())
                ? working(turn.began())
                : new AgentStatus.Failed(
                        toSecond(ending.at()), "failed " + ending.at().toEpochMilli(), lengthUntil(ending.at(), turn));
    }

    private boolean mayTakeQueuedPrompt(Instant ended) {
        return Ages.isUnder(facts.adapter().outcomeDelay(), ended, now);
    }

    /** How the turn ended, by its events alone. */
    static AgentStatus outcomeOf(Turn turn) {
        Instant ended = toSecond(turn.changed());
        return switch (turn.phase()) {
            case STOPPED, PAUSED -> new AgentStatus.Done(ended, turn.outcomeId(), lengthUntil(ended, turn));
            case FAILED -> new AgentStatus.Failed(ended, turn.outcomeId(), lengthUntil(ended, turn));
            case NOT_STARTED, WORKING, RESTARTED, INTERRUPTED -> idle(ended);
        };
    }

    /** Whether work goes on, or is about to. */
    private boolean isBusy() {
        return (!isCutShort() && (turn.phase().isWorking() || turn.step() instanceof Step.Compaction))
                || !subagents().isEmpty()
                || (turn.phase() == Phase.PAUSED && Ages.isUnder(Turn.WAKING_TIME, turn.changed(), now));
    }

    /** A tool or a subagent may be silent for hours, but the model may not. */
    private boolean hasTimedOut() {
        return !(turn.step() instanceof Step.Tool)
                && subagents().isEmpty()
                && !Ages.isUnder(Liveness.TIMEOUT, facts.lastEvent(), now);
    }

    private boolean hasEnded(Ending.Cause cause) {
        return facts.ending().isPresent() && facts.ending().get().cause() == cause;
    }

    private boolean isCutShort() {
        return hasEnded(Ending.Cause.INTERRUPT) || hasEnded(Ending.Cause.ERROR);
    }

    /** Whether something that began at this time ended with the turn, and with no event. */
    private boolean wasCutShort(Instant began) {
        return isCutShort()
                && !toSecond(began).isAfter(facts.ending().orElseThrow().at());
    }

    private Optional<Event> openDialog() {
        return turn.dialogOtherThan(facts.answeredDialog()).filter(dialog -> !wasCutShort(dialog.at()));
    }

    /** The tool outranks the report, which takes a plan for a permission. */
    private Need need() {
        String tool = turn.dialogOtherThan(facts.answeredDialog())
                .or(turn::dialog)
                .map(Event::tool)
                .filter(name -> !name.isEmpty())
                .orElse(turn.step() instanceof Step.Tool used ? used.name() : "");
        Need byTool = tool.isEmpty() ? Need.UNKNOWN : facts.adapter().needOf(tool);
        return facts.reportedNeed() == Need.UNKNOWN || byTool == Need.QUESTION || byTool == Need.PLAN
                ? byTool
                : facts.reportedNeed();
    }

    private Task task() {
        if (turn.step() instanceof Step.Compaction) {
            return Task.COMPACTING;
        } else if (turn.step() instanceof Step.Tool tool && !isCutShort()) {
            return facts.adapter().taskOf(tool.name());
        }
        return !turn.phase().isWorking() && !subagents().isEmpty() ? Task.DELEGATING : Task.THINKING;
    }

    private Map<String, Task> subagents() {
        Map<String, Task> tasks = new LinkedHashMap<>();
        for (Subagents.Subagent subagent : turn.subagents()) {
            if (!wasCutShort(subagent.started())) {
                tasks.put(
                        subagent.id(),
                        subagent.tool().isEmpty()
                                ? Task.THINKING
                                : facts.adapter().taskOf(subagent.tool()));
            }
        }
        return tasks;
    }

    private AgentStatus working(Instant since) {
        return new AgentStatus.Working(toSecond(since), task(), subagents());
    }

    private AgentStatus waiting(Instant since, String episode, Need need) {
        return new AgentStatus.Waiting(toSecond(since), episode, need, subagents());
    }

    static AgentStatus idle(Instant since) {
        return new AgentStatus.Idle(toSecond(since));
    }

    private static Duration lengthUntil(Instant end, Turn turn) {
        return Duration.between(toSecond(turn.began()), toSecond(end));
    }

    private static Instant toSecond(Instant time) {
        return time.truncatedTo(ChronoUnit.SECONDS);
    }
}
