package bandmate.band;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The one thread that owns the pet sleeps here until a deadline. Other threads reach it only by posting work. */
final class Loop {
    /** A flood makes its sender wait; it never makes us grow. */
    private static final int MOST_WAITING = 1_024;

    private final BlockingQueue<Runnable> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private volatile boolean stopped;

    void post(Runnable work) {
        try {
            waiting.put(work);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * For a thread that the loop may be waiting for, and so must never wait in turn. In a flood the work is dropped.
     */
    void offer(Runnable work) {
        waiting.offer(work);
    }

    /** A trigger for work that need run only once, however often it is asked for meanwhile. */
    Runnable coalesced(Runnable work) {
        AtomicBoolean pending = new AtomicBoolean();
        return () -> {
            if (pending.compareAndSet(false, true)) {
                post(() -> {
                    pending.set(false);
                    work.run();
                });
            }
        };
    }

    void stop() {
        stopped = true;
        offer(() -> {});
    }

    boolean isStopped() {
        return stopped;
    }

    /** Waits this long at most for work, and then runs {@code first} and all the work that there is. */
    void await(long nanos, Runnable first) {
        try {
            Runnable work = waiting.poll(nanos, TimeUnit.NANOSECONDS);
            first.run();
            for (int more = waiting.size(); work != null; work = more-- > 0 ? waiting.poll() : null) {
                work.run();
            }
        } catch (InterruptedException e) {
            stop();
        }
    }
}
