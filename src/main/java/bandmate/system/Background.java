package bandmate.system;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads that never keep the program alive. What one throws goes to the default handler of uncaught exceptions. */
public final class Background {
    private static final long IDLE_SECONDS = 30;

    private Background() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = create(name, work);
        thread.start();
        return thread;
    }

    /** Runs one task at a time, in order. It has a thread only while it is in use. */
    public static Executor queue(String name) {
        return new ThreadPoolExecutor(
                0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> create(name, work));
    }

    /** Waits, this long at most, for the tasks that a queue has been given. */
    public static void finish(Executor queue, Duration patience) {
        CountDownLatch finished = new CountDownLatch(1);
        queue.execute(finished::countDown);
        try {
            finished.await(patience.toMillis(), TimeUnit.MILLISECONDS);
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
