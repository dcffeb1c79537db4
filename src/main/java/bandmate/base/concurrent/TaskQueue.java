package bandmate.base.concurrent;

import java.time.Duration;
import java.util.concurrent.Executor;

/** Runs tasks in the background, one at a time and in order. */
public interface TaskQueue extends Executor {
    /** Runs the task after a delay. A queue has one timer, so this cancels a task that was scheduled earlier. */
    void schedule(Duration delay, Runnable task);
}
