package bandmate.band.host.terminal;

import bandmate.base.concurrent.Background;
import java.time.Duration;
import java.util.List;

/** Ends the program after a signal, even while the loop is stuck writing to something that has stopped reading. */
public final class ShutdownWatchdog {
    /** The signals that end a band. */
    public static final List<String> SIGNALS = List.of("INT", "TERM", "HUP");

    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private ShutdownWatchdog() {}

    /** {@code lastResort} must not block. It runs only if the program has not ended by itself in time. */
    public static void start(Runnable lastResort) {
        Background.start("watchdog", () -> {
            try {
                Thread.sleep(TIMEOUT.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            lastResort.run();
            Runtime.getRuntime().halt(1);
        });
    }
}
