package bandmate.rig;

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

    /** Shows that something does not happen. A busy machine can make this check weaker, but cannot fail it. */
    public static void throughout(long millis, Check check) {
        long end = System.nanoTime() + Duration.ofMillis(millis).toNanos();
        do {
            pause(100);
            try {
                check.run();
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        } while (System.nanoTime() < end);
    }

    /** For a length of time that is part of the scene, such as the pace of typing. Never use it to wait for a result. */
    public static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
