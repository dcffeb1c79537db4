package bandmate.band;

import bandmate.system.Background;
import java.time.Duration;

/** Ends the band on a signal, even while the loop is stuck writing to something that has stopped reading. */
final class Farewell {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private Farewell() {}

    /** {@code lastResort} must not block. It runs only if the program has not ended by itself in time. */
    static void begin(Loop loop, Runnable lastResort) {
        loop.stop();
        Background.start("farewell", () -> {
            try {
                Thread.sleep(PATIENCE.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            lastResort.run();
            Runtime.getRuntime().halt(1);
        });
    }
}
