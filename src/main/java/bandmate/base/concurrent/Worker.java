package bandmate.base.concurrent;

import bandmate.base.Problem;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Does an event loop's slow work on a background queue, and hands the results back to the loop. A {@link Problem} that
 * has no handler is thrown again on the loop, which reports it.
 */
public final class Worker {
    private final TaskQueue queue;
    private final Executor loop;
    private final Set<Runnable> queued = ConcurrentHashMap.newKeySet();
    private int awaitedResults;

    public Worker(TaskQueue queue, Executor loop) {
        this.queue = queue;
        this.loop = loop;
    }

    /** For work with no result. The loop is not woken unless the work fails. */
    public void execute(Runnable work) {
        queue.execute(() -> attempt(work));
    }

    /** As {@link #execute}, but does nothing if this same object is still waiting in the queue. */
    public void executeOnce(Runnable work) {
        if (queued.add(work)) {
            execute(() -> {
                queued.remove(work);
                work.run();
            });
        }
    }

    /** As {@link #execute}, after a delay. It cancels the work that was scheduled before. */
    public void schedule(Duration delay, Runnable work) {
        queue.schedule(delay, () -> attempt(work));
    }

    /** Does the work now, on the caller's thread, and has the loop report a failure. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            report(problem);
        }
    }

    /** Has the loop report the problem. Any thread may call it. */
    public void report(Problem problem) {
        post(() -> rethrow(problem));
    }

    private static void rethrow(Problem problem) {
        throw problem;
    }

    public void submit(Runnable work, Runnable onDone) {
        submit(
                () -> {
                    work.run();
                    return onDone;
                },
                Runnable::run,
                Worker::rethrow);
    }

    public <T> void submit(Supplier<T> work, Consumer<T> onResult) {
        submit(work, onResult, Worker::rethrow);
    }

    /** Only the loop may call this. One of the two handlers is later run on the loop. */
    public <T> void submit(Supplier<T> work, Consumer<T> onResult, Consumer<Problem> onFailure) {
        awaitedResults++;
        queue.execute(() -> {
            try {
                T result = work.get();
                postResult(() -> onResult.accept(result));
            } catch (Problem problem) {
                postResult(() -> onFailure.accept(problem));
            }
        });
    }

    private void postResult(Runnable handler) {
        post(() -> {
            awaitedResults--;
            handler.run();
        });
    }

    /** Runs this on the loop, in its next update. Any thread may call it. */
    public void post(Runnable task) {
        loop.execute(task);
    }

    /** Whether the loop has handled the result of everything that it submitted. */
    public boolean isIdle() {
        return awaitedResults == 0;
    }

    /** Waits for the queued work, up to the timeout. It is for shutdown, once the loop has stopped. */
    public void finish(Duration timeout) {
        Background.finish(queue, timeout);
    }
}
