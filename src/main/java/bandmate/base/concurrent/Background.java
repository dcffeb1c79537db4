package bandmate.base.concurrent;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Threads that never keep the program alive. What one throws goes to the default handler of uncaught exceptions. */
public final class Background {
    private static final long IDLE_SECONDS = 30;

    private Background() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = create(name, work);
        thread.start();
        return thread;
    }

    /** The queue has a thread only while it is in use. */
    public static TaskQueue queue(String name) {
        return new ThreadQueue(name);
    }

    private static final class ThreadQueue implements TaskQueue {
        private final ScheduledThreadPoolExecutor executor;
        private @Nullable Future<?> timer;

        ThreadQueue(String name) {
            executor = new ScheduledThreadPoolExecutor(1, work -> create(name, work));
            executor.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
            executor.allowCoreThreadTimeOut(true);
            executor.setRemoveOnCancelPolicy(true);
        }

        @Override
        public void execute(Runnable task) {
            executor.execute(() -> run(task));
        }

        @Override
        public synchronized void schedule(Duration delay, Runnable task) {
            if (timer != null) {
                timer.cancel(false);
            }
            timer = executor.schedule(() -> run(task), delay.toNanos(), TimeUnit.NANOSECONDS);
        }

        /** A scheduled executor would keep what the task throws in a future that nobody reads. */
        private static void run(Runnable task) {
            try {
                task.run();
            } catch (RuntimeException | Error bug) {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, bug);
            }
        }
    }

    /** Waits for the tasks that are in the queue now, up to the timeout. */
    public static void finish(Executor queue, Duration timeout) {
        CountDownLatch finished = new CountDownLatch(1);
        queue.execute(finished::countDown);
        try {
            finished.await(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread create(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
