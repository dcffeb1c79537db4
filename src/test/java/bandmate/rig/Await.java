package bandmate.rig;

import static org.assertj.core.api.Assertions.within;

import java.time.Duration;

/** Waits for another process to get somewhere. The limit only keeps a failing test from hanging. */
public final class Await {
    private static final Duration LIMIT = Duration.ofSeconds(20);

    /** Throws until it holds. */
    public interface Check {
        void run() throws Exception;
    }

    private Await() {}

    public static void until(Check check) {
        within(LIMIT, check);
    }

    /** For a big program's start. */
    public static void patiently(Check check) {
        within(LIMIT.multipliedBy(4), check);
    }

    public static void within(Duration limit, Check check) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError | Exception notYet) {
                if (System.nanoTime() > deadline) {
                    throw new AssertionError("still after " + limit.toSeconds() + " s: " + notYet.getMessage(), notYet);
                }
                pause(25);
            }
        }
    }

    public static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
