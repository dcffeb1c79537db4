package bandmate.pet.model;

import bandmate.agent.model.Task;

/**
 * Debounces the displayed task. Most tool calls end at once, so each stays on display for a while, and a burst of calls causes few changes.
 */
public final class TaskDebouncer {
    private static final long MIN_TOOL_MILLIS = 2_000;
    private static final long MIN_THINKING_MILLIS = 700;
    private static final long LINGER_MILLIS = 2_500;

    private Task shown = Task.THINKING;
    private long heldUntil;
    private Task current = Task.THINKING;
    private Task lastTool = Task.THINKING;
    private long lingersUntil;

    /**
     * Sets the agent's current task.
     */
    public void follow(Task task, long now) {
        if (task != current) {
            recordToolCall(current, now);
            current = task;
        }
    }

    /**
     * Records a tool call that may have ended already.
     */
    public void recordToolCall(Task task, long now) {
        if (task != Task.THINKING) {
            lastTool = task;
            lingersUntil = now + LINGER_MILLIS;
        }
    }

    /**
     * Returns whether the displayed task changed.
     */
    public boolean update(long now) {
        Task wanted = current == Task.THINKING && now < lingersUntil ? lastTool : current;
        if (wanted == shown || now < heldUntil) {
            return false;
        }
        shown = wanted;
        heldUntil = now + (shown == Task.THINKING ? MIN_THINKING_MILLIS : MIN_TOOL_MILLIS);
        return true;
    }

    public Task shown() {
        return shown;
    }

    /**
     * When to call {@link #update} again.
     */
    public long nextChange(long now) {
        return Math.min(
                now < heldUntil ? heldUntil : Long.MAX_VALUE, now < lingersUntil ? lingersUntil : Long.MAX_VALUE);
    }
}
