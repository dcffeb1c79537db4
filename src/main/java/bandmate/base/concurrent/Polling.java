package bandmate.base.concurrent;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for another program to do something that it gives no sign of. */
public final class Polling {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(50);

    private Polling() {}

    /** Returns whether the condition came to hold in time. */
    public static boolean until(Duration timeout, BooleanSupplier condition) {
        long deadline = System.nanoTime() + timeout.toNanos();
        for (long pause = FIRST_PAUSE.toNanos();
                !condition.getAsBoolean();
                pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos())) {
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            LockSupport.parkNanos(pause);
        }
        return true;
    }
}
