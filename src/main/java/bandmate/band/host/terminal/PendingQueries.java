package bandmate.band.host.terminal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Counts the unanswered queries, so that we do not exit before an answer that the shell would take for typing. */
final class PendingQueries {
    private static final long FORGOTTEN_AFTER_NANOS = Duration.ofSeconds(3).toNanos();

    private int open;
    private long lastAsked;

    synchronized void asked() {
        open++;
        lastAsked = System.nanoTime();
    }

    synchronized void answered() {
        open = Math.max(0, open - 1);
        notifyAll();
    }

    /** Does not wait for a query that has gone unanswered for 3 s. */
    synchronized void await(Duration timeout) {
        long deadline = Math.min(System.nanoTime() + timeout.toNanos(), lastAsked + FORGOTTEN_AFTER_NANOS);
        try {
            while (open > 0 && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
