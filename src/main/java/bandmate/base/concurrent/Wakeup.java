package bandmate.base.concurrent;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** What the loop sleeps on. Ringing it never blocks. */
public final class Wakeup {
    private boolean rung;

    public synchronized void ring() {
        rung = true;
        notifyAll();
    }

    /** Returns at once if it has rung since the last call. */
    public synchronized void await(Duration timeout) {
        long deadline = System.nanoTime() + Math.min(timeout.toNanos(), Long.MAX_VALUE / 2);
        try {
            for (long left = deadline - System.nanoTime(); !rung && left > 0; left = deadline - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        rung = false;
    }
}
