package bandmate.agent.tracking;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.base.Ages;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** An agent's latest turn, according to its events. Nothing else changes it, so the same log gives the same turn. */
final class Turn {
    /** An agent that wakes itself this soon after it stopped was never finished. */
    static final Duration WAKING_TIME = Duration.ofMillis(1_500);

    /** It is longer than any adapter's outcome delay, so that work which never showed as done keeps its start. */
    private static final int QUEUE_SECONDS = 2;

    private static final int MOST_PARALLEL_TOOLS = 32;

    enum Phase {
        NOT_STARTED,
        WORKING,
        /** Working after a Stop, with no new prompt. The next Stop tells whether this is still the same turn. */
        RESTARTED,
        /** The main agent has stopped until its subagents report. */
        PAUSED,
        STOPPED,
        FAILED,
        INTERRUPTED;

        boolean isWorking() {
            return this == WORKING || this == RESTARTED;
        }
    }

    /** What the main agent is doing. */
    sealed interface Step {
        Step NONE = new None();

        record None() implements Step {}

        record Tool(String name) implements Step {}

        record Compaction() implements Step {}
    }

    private final Subagents subagents = new Subagents();
    /** The event that opened each dialog, the latest last. The main agent and each subagent can have one open. */
    private final List<Event> dialogs = new ArrayList<>();

    private final List<String> parallelTools = new ArrayList<>();
    private Phase phase = Phase.NOT_STARTED;
    private Step step = Step.NONE;
    private Instant began;
    private Instant prompted;
    private Instant changed;
    private String outcomeId = "";
    private boolean hasQueuedPrompt;
    private boolean isQueuedSinceStop;
    private boolean stoppedWithQueue;
    private boolean hasTeammates;
    private boolean seen;

    Turn(Instant created) {
        began = created;
        prompted = created;
        changed = created;
    }

    void apply(Event event) {
        switch (event.kind()) {
            case SEEN -> seen = true;
            case SUBAGENTS -> setSubagents(event);
            case TEAMMATES -> hasTeammates = true;
            case RESUME -> resume(event);
            default -> {
                if (event.subagent().isEmpty()) {
                    applyToMainAgent(event);
                } else {
                    applyToSubagent(event);
                }
            }
        }
    }

    private void applyToMainAgent(Event event) {
        switch (event.kind()) {
            case PROMPT, QUEUED -> prompt(event);
            case WORKING -> startTool(event);
            case TOOL_END -> {
                // A tool that was interrupted still ends, after its turn has.
                if (phase.isWorking() || phase == Phase.NOT_STARTED) {
                    endTool(event);
                }
            }
            case WAITING -> openDialog(event);
            case DONE, DONE_AGAIN -> stop(event);
            case IDLE -> abort(event, Phase.INTERRUPTED);
            case TURN_FAILED -> abort(event, Phase.FAILED);
            case KILLED -> {
                if (phase.isWorking()) {
                    abort(event, Phase.FAILED);
                }
            }
            case COMPACTING -> {
                step = new Step.Compaction();
                began = phase.isWorking() ? began : event.at();
            }
            case COMPACTED -> step = step instanceof Step.Compaction ? Step.NONE : step;
            default -> {}
        }
    }

    private void applyToSubagent(Event event) {
        switch (event.kind()) {
            case SUBAGENT_START -> subagents.start(event.subagent(), event.at());
            case SUBAGENT_STOP, IDLE -> stopSubagent(event);
            case WORKING, TOOL_END -> {
                subagents.useTool(event.subagent(), event.kind() == EventKind.WORKING ? event.tool() : "");
                closeDialog(event);
            }
            case WAITING -> openDialog(event);
            default -> {}
        }
    }

    /** A prompt in the middle of a turn was either queued or sent after Esc, which only some hooks can tell apart. */
    private void prompt(Event event) {
        boolean isMidTurn = phase.isWorking() && event.isFromHook();
        if (!isMidTurn || event.kind() != EventKind.QUEUED) {
            startWorkOn(event);
        }
        hasQueuedPrompt = isMidTurn;
        isQueuedSinceStop = isMidTurn && event.kind() == EventKind.QUEUED;
    }

    private void startWorkOn(Event event) {
        subagents.stopForeground();
        dialogs.clear();
        parallelTools.clear();
        prompted = event.at();
        if (phase != Phase.PAUSED || subagents.isEmpty() || (event.isFromHook() && event.kind() == EventKind.PROMPT)) {
            begin(wasQueued(event) ? began : event.at());
        }
        enter(Phase.WORKING, event.at());
    }

    /** Some agents report a queued prompt only when they take it up. A hook's time is known only to the second. */
    private boolean wasQueued(Event prompt) {
        return prompt.isFromHook()
                && phase == Phase.STOPPED
                && Math.abs(prompt.at().getEpochSecond() - changed.getEpochSecond()) <= QUEUE_SECONDS;
    }

    private void resume(Event event) {
        stopSubagent(event);
        if (wasOverBefore(event)) {
            begin(event.at());
        }
        enter(Phase.WORKING, event.at());
    }

    private boolean wasOverBefore(Event resume) {
        return phase == Phase.STOPPED
                ? !Ages.isUnder(WAKING_TIME, changed, resume.at())
                : !phase.isWorking() && phase != Phase.PAUSED;
    }

    /** Whether the event shows that this turn's Stop was its last. */
    boolean isConcludedBy(Event event) {
        return phase == Phase.STOPPED
                && (event.kind() == EventKind.PROMPT
                        || event.kind() == EventKind.END
                        || (event.kind() == EventKind.RESUME && wasOverBefore(event)));
    }

    /** Tools that start one after another, with no end between, run in parallel. */
    private void startTool(Event event) {
        if (!(step instanceof Step.Tool) || parallelTools.size() >= MOST_PARALLEL_TOOLS) {
            parallelTools.clear();
        }
        parallelTools.add(event.tool());
        work(event, event.tool());
        closeDialog(event);
    }

    /** One tool's end does not answer the dialog of another that runs beside it. */
    private void endTool(Event event) {
        parallelTools.remove(event.tool());
        work(event, "");
        if (event.tool().isEmpty() || dialogs.stream().noneMatch(open -> parallelTools.contains(open.tool()))) {
            closeDialog(event);
        }
    }

    private void work(Event event, String tool) {
        Phase next = phase.isWorking() ? phase : Phase.WORKING;
        if (phase == Phase.STOPPED && !hasQueuedPrompt) {
            began = hasTeammates ? began : event.at();
            next = Phase.RESTARTED;
        } else if (!goesOn()) {
            begin(event.at());
        }
        enter(next, event.at());
        step = tool.isEmpty() ? Step.NONE : new Step.Tool(tool);
    }

    /** Whether more work, or a Stop, would belong to this turn. */
    private boolean goesOn() {
        return phase.isWorking() || phase == Phase.PAUSED || (phase == Phase.STOPPED && hasQueuedPrompt);
    }

    private void begin(Instant at) {
        began = at;
        outcomeId = "";
        hasQueuedPrompt = false;
    }

    private void stop(Event event) {
        // A "done" with nothing before it ends a turn of no length.
        if (event.kind() == EventKind.DONE && (phase == Phase.RESTARTED || !goesOn())) {
            begin(phase == Phase.RESTARTED || hasTeammates ? began : event.at());
        }
        outcomeId = outcomeId.isEmpty() ? event.id() : outcomeId;
        stoppedWithQueue = isQueuedSinceStop;
        isQueuedSinceStop = false;
        subagents.moveAllToBackground();
        enter(subagents.isEmpty() ? Phase.STOPPED : Phase.PAUSED, event.at());
        closeDialog(event);
    }

    private void abort(Event event, Phase ending) {
        if (event.isFromHook()) {
            subagents.stopForeground();
        } else {
            subagents.stopAll();
        }
        dialogs.clear();
        outcomeId = event.id();
        enter(ending, event.at());
    }

    private void enter(Phase next, Instant at) {
        phase = next;
        changed = at;
        step = Step.NONE;
        seen = false;
    }

    /** A hook can report an open dialog again without its tool, and a script can repeat itself. */
    private void openDialog(Event event) {
        if (dialogs.isEmpty() || (event.isFromHook() && !event.tool().isEmpty())) {
            closeDialog(event);
            dialogs.add(event);
        }
    }

    /** One agent's progress does not answer another's dialog. */
    private void closeDialog(Event event) {
        dialogs.removeIf(open -> !event.isFromHook() || open.subagent().equals(event.subagent()));
    }

    private void stopSubagent(Event event) {
        if (subagents.stop(event.subagent())) {
            changed = phase == Phase.PAUSED ? event.at() : changed;
            closeDialog(event);
        }
    }

    private void setSubagents(Event event) {
        List<String> running = event.subagent().isEmpty()
                ? List.of()
                : List.of(event.subagent().split(","));
        hasTeammates = false;
        subagents.setRunning(running, event.at());
        dialogs.removeIf(open -> !running.contains(open.subagent()));
    }

    Phase phase() {
        return phase;
    }

    Step step() {
        return step;
    }

    /** The event that opened the latest dialog that is still open. */
    Optional<Event> dialog() {
        return dialogs.isEmpty() ? Optional.empty() : Optional.of(dialogs.get(dialogs.size() - 1));
    }

    /** The same, passing over the one that is known to be answered although no event has closed it. */
    Optional<Event> dialogOtherThan(String answeredId) {
        return dialogs.stream().filter(open -> !open.id().equals(answeredId)).reduce((earlier, later) -> later);
    }

    Collection<Subagents.Subagent> subagents() {
        return subagents.all();
    }

    /** Whether a prompt was queued when it stopped. The turn may have taken that prompt up already, which no event tells. */
    boolean stoppedWithQueue() {
        return phase == Phase.STOPPED && stoppedWithQueue;
    }

    Instant began() {
        return began;
    }

    /** When its last prompt came, which is after it began if that prompt was queued. */
    Instant prompted() {
        return prompted.isAfter(began) ? prompted : began;
    }

    /** When its phase or step last changed. */
    Instant changed() {
        return changed;
    }

    /** The id of the event that ended it. A turn that stops several times keeps the first. */
    String outcomeId() {
        return outcomeId;
    }

    /** Whether the user has come back to the agent since the turn last changed. */
    boolean isSeen() {
        return seen;
    }

    /** As of its last Stop. A teammate's message wakes the agent with no event, and the work from its prompt goes on. */
    boolean hasTeammates() {
        return hasTeammates;
    }
}
