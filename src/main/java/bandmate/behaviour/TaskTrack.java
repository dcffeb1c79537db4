package bandmate.behaviour;

/** The task on show. Most tools are over in an instant, so each lingers, and a burst of them changes it seldom. */
final class TaskTrack {
    private static final long TOOL_HOLD = 2_000;
    private static final long THOUGHT_HOLD = 700;
    private static final long LINGER = 2_500;

    private Task shown = Task.THINKING;
    private long heldUntil;
    private Task current = Task.THINKING;
    private Task lastTool = Task.THINKING;
    private long lingersUntil;

    /** The agent is at this task from now on. */
    void follow(Task task, long now) {
        if (task != current) {
            glimpse(current, now);
            current = task;
        }
    }

    /** It was at this task just now, though it may be no longer. */
    void glimpse(Task task, long now) {
        if (task != Task.THINKING) {
            lastTool = task;
            lingersUntil = now + LINGER;
        }
    }

    /** Returns whether another task shows. */
    boolean steer(long now) {
        Task wanted = current == Task.THINKING && now < lingersUntil ? lastTool : current;
        if (wanted == shown || now < heldUntil) {
            return false;
        }
        shown = wanted;
        heldUntil = now + (shown == Task.THINKING ? THOUGHT_HOLD : TOOL_HOLD);
        return true;
    }

    Task shown() {
        return shown;
    }

    /** When to steer again. */
    long nextChange(long now) {
        return Math.min(
                now < heldUntil ? heldUntil : Long.MAX_VALUE, now < lingersUntil ? lingersUntil : Long.MAX_VALUE);
    }
}
