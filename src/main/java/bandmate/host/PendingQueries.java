package bandmate.host;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Keeps count of what the terminal has yet to answer, so that no answer is left to be typed at the shell. */
final class PendingQueries {
    private static final long FORGOTTEN_AFTER_NANOS = Duration.ofSeconds(3).toNanos();

    private int open;
    private long lastAsked;

    synchronized void asked(int count) {
        open += count;
        lastAsked = System.nanoTime();
    }

    synchronized void answered() {
        open = Math.max(0, open - 1);
        notifyAll();
    }

    /** A terminal that has long been silent is not waited for. */
    synchronized void await(Duration patience) {
        long deadline = Math.min(System.nanoTime() + patience.toNanos(), lastAsked + FORGOTTEN_AFTER_NANOS);
        try {
            while (open > 0 && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
