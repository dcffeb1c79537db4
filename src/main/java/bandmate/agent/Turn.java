package bandmate.agent;

import bandmate.behaviour.Task;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An agent's latest turn, as its events alone tell it. The same events always give the same turn. */
final class Turn {
    private static final int MOST_SUBAGENTS = 256;

    /** An agent that wakes itself this soon after it stopped was never finished. */
    private static final Duration WAKING_TIME = Duration.ofMillis(1_500);

    enum Phase {
        IDLE,
        WORKING,
        /** The main agent has stopped until its subagents report. */
        PAUSED,
        STOPPED,
        FAILED
    }

    private final Map<String, String> subagentTools = new LinkedHashMap<>();
    private final Set<String> inBackground = new HashSet<>();
    private Phase phase = Phase.IDLE;
    private Instant began;
    private Instant changed;
    private String outcome = "";
    private boolean keepsOutcome;
    private String tool = "";
    private boolean compacting;
    private boolean justFailed;
    private boolean seen;
    private boolean interrupted;
    private String toolInQuestion = "";
    private @Nullable Event dialog;

    Turn(Instant created) {
        began = created;
        changed = created;
    }

    void apply(Event event) {
        if (event.kind() == EventKind.SUBAGENTS) {
            keepSubagents(
                    event.subagent().isEmpty()
                            ? List.of()
                            : List.of(event.subagent().split(",")));
        } else if (event.kind() == EventKind.RESUME) {
            endSubagent(event);
            resume(event);
        } else if (event.subagent().isEmpty()) {
            applyToMainAgent(event);
        } else {
            applyToSubagent(event);
        }
    }

    private void applyToMainAgent(Event event) {
        switch (event.kind()) {
            case PROMPT -> prompt(event);
            case WORKING -> work(event, event.tool());
            case TOOL_END -> {
                // A tool that was interrupted still ends, after its turn has.
                if (phase == Phase.WORKING || (phase == Phase.IDLE && !interrupted)) {
                    work(event, "");
                }
            }
            case WAITING -> openDialog(event);
            case DONE, DONE_AGAIN -> stop(event);
            case IDLE, TURN_FAILED -> abandon(event);
            case COMPACTING -> {
                compacting = true;
                began = phase == Phase.WORKING ? began : event.at();
            }
            case COMPACTED -> compacting = false;
            default -> {}
        }
        justFailed = event.kind() == EventKind.FAILED && event.tool().isEmpty();
    }

    private void applyToSubagent(Event event) {
        switch (event.kind()) {
            case SUBAGENT_START -> addSubagent(event.subagent());
            case SUBAGENT_STOP, IDLE -> endSubagent(event);
            case WORKING, TOOL_END -> {
                subagentTools.replace(event.subagent(), event.kind() == EventKind.WORKING ? event.tool() : "");
                closeDialog(event);
            }
            case WAITING -> openDialog(event);
            default -> {}
        }
    }

    /** A subagent in the foreground does not outlive its turn, and sends nothing when it is interrupted. */
    private void prompt(Event event) {
        subagentTools.keySet().retainAll(inBackground);
        dialog = null;
        if (phase != Phase.PAUSED || subagentTools.isEmpty()) {
            begin(event);
        }
        enter(Phase.WORKING, event.at());
    }

    private void resume(Event event) {
        if (isStoppedFor(event)) {
            begin(event);
        }
        keepsOutcome |= phase == Phase.STOPPED && !isStoppedFor(event);
        enter(Phase.WORKING, event.at());
    }

    private boolean isStoppedFor(Event waking) {
        return phase == Phase.STOPPED
                ? !Ages.isUnder(WAKING_TIME, changed, waking.at())
                : phase == Phase.IDLE || phase == Phase.FAILED;
    }

    /** Whether the event begins another turn, which proves that this one has finished. */
    boolean isConcludedBy(Event event) {
        return phase == Phase.STOPPED
                && (event.kind() == EventKind.PROMPT
                        || event.kind() == EventKind.END
                        || (event.kind() == EventKind.RESUME && isStoppedFor(event)));
    }

    private void work(Event event, String newTool) {
        if (phase != Phase.WORKING && phase != Phase.PAUSED) {
            begin(event);
        }
        enter(Phase.WORKING, event.at());
        tool = newTool;
        closeDialog(event);
    }

    private void begin(Event event) {
        began = event.at();
        keepsOutcome = false;
    }

    private void stop(Event event) {
        // A lone "done" ends a turn of no length.
        began = phase == Phase.WORKING || phase == Phase.PAUSED || event.kind() == EventKind.DONE_AGAIN
                ? began
                : event.at();
        if (outcome.isEmpty() || (event.kind() == EventKind.DONE && !keepsOutcome)) {
            outcome = event.id();
        }
        inBackground.addAll(subagentTools.keySet());
        keepsOutcome = !subagentTools.isEmpty();
        enter(keepsOutcome ? Phase.PAUSED : Phase.STOPPED, event.at());
        closeDialog(event);
    }

    /** An API error is sent as {@code failed}, and then {@code idle}. */
    private void abandon(Event event) {
        subagentTools.keySet().retainAll(event.isFromHook() ? inBackground : Set.of());
        dialog = null;
        outcome = event.id();
        keepsOutcome = false;
        enter(justFailed || event.kind() == EventKind.TURN_FAILED ? Phase.FAILED : Phase.IDLE, event.at());
    }

    private void enter(Phase next, Instant at) {
        phase = next;
        interrupted = next == Phase.IDLE;
        changed = at;
        seen = false;
        tool = "";
        compacting = false;
    }

    private void openDialog(Event event) {
        toolInQuestion = dialog != null && event.tool().isEmpty() ? toolInQuestion : event.tool();
        dialog = dialog == null ? event : dialog;
    }

    /** One agent's progress does not answer another's question. */
    private void closeDialog(Event event) {
        if (dialog != null && (!event.isFromHook() || dialog.subagent().equals(event.subagent()))) {
            dialog = null;
        }
    }

    private void addSubagent(String id) {
        if (subagentTools.size() < MOST_SUBAGENTS) {
            subagentTools.putIfAbsent(id, "");
        }
    }

    private void endSubagent(Event event) {
        inBackground.remove(event.subagent());
        if (subagentTools.remove(event.subagent()) != null) {
            changed = phase == Phase.PAUSED ? event.at() : changed;
            closeDialog(event);
        }
    }

    private void keepSubagents(List<String> running) {
        subagentTools.keySet().retainAll(running);
        inBackground.retainAll(running);
        running.forEach(this::addSubagent);
        if (dialog != null && !running.contains(dialog.subagent())) {
            dialog = null;
        }
    }

    /** The agent is known to be idle, so whatever it left open has ended unannounced. */
    void interrupt(Instant at) {
        keepSubagents(List.of());
        compacting = false;
        if (phase == Phase.WORKING) {
            enter(Phase.IDLE, at);
        }
    }

    /** A visit that is in the log already came after this, for a pet that starts late. */
    void end(Evidence.Ending ending) {
        boolean wasSeen = seen;
        boolean wasWorking = phase == Phase.WORKING;
        interrupt(ending.at());
        if (ending.failed() && wasWorking) {
            enter(Phase.FAILED, ending.at());
            outcome = "failed " + ending.at().toEpochMilli();
            seen = wasSeen;
        }
    }

    /** The agent was sent back to work after its Stop, and then interrupted. */
    void interruptAfterStop(Instant at) {
        enter(Phase.IDLE, at);
    }

    /** The user has answered the dialog, which sends no event. */
    void allow() {
        dialog = null;
        phase = phase == Phase.IDLE ? Phase.WORKING : phase;
    }

    /** The user has come back to its outcome. */
    void markSeen() {
        seen = true;
    }

    boolean hasUnseenOutcome() {
        return !seen && phase != Phase.IDLE && phase != Phase.WORKING;
    }

    /** {@code reported} is what the agent says itself, which takes a plan for a permission. */
    Need need(Adapter adapter, Need reported) {
        String asking = dialog == null || toolInQuestion.isEmpty() ? tool : toolInQuestion;
        Need byTool = asking.isEmpty() ? Need.UNKNOWN : adapter.needOf(asking);
        return reported == Need.UNKNOWN || byTool == Need.QUESTION || byTool == Need.PLAN ? byTool : reported;
    }

    /** Whether work goes on, or is about to. */
    boolean isBusy(Instant now) {
        return phase == Phase.WORKING
                || compacting
                || !subagentTools.isEmpty()
                || (phase == Phase.PAUSED && Ages.isUnder(WAKING_TIME, changed, now));
    }

    /** Whether it waits for a tool or a subagent, either of which may be silent for hours. */
    boolean isBlocked() {
        return !tool.isEmpty() || !subagentTools.isEmpty();
    }

    Task task(Adapter adapter) {
        if (compacting) {
            return Task.COMPACTING;
        } else if (!tool.isEmpty()) {
            return adapter.taskOf(tool);
        }
        return phase != Phase.WORKING && !subagentTools.isEmpty() ? Task.DELEGATING : Task.THINKING;
    }

    Map<String, Task> subagents(Adapter adapter) {
        Map<String, Task> tasks = new LinkedHashMap<>();
        subagentTools.forEach((id, used) -> tasks.put(id, used.isEmpty() ? Task.THINKING : adapter.taskOf(used)));
        return tasks;
    }

    Phase phase() {
        return phase;
    }

    Instant began() {
        return began;
    }

    /** When it last moved on. */
    Instant changed() {
        return changed;
    }

    /** The id of the event that ended it. A turn that stops several times keeps the first. */
    String outcome() {
        return outcome;
    }

    Optional<Event> dialog() {
        return Optional.ofNullable(dialog);
    }
}
