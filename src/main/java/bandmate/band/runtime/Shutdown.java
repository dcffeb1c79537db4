package bandmate.band.runtime;

import java.time.Duration;
import java.util.Optional;

/** Decides when a band that has been told to end may do so. It first waits briefly for the answers that it owes. */
final class Shutdown {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final BandClock clock;
    private Optional<Duration> deadline = Optional.empty();
    private boolean hasInputEnded;

    Shutdown(BandClock clock) {
        this.clock = clock;
    }

    void begin() {
        deadline = deadline.or(() -> Optional.of(clock.elapsed().plus(TIMEOUT)));
    }

    /** The commands that were sent before the end of the input are carried out, however long they take. */
    void noteInputEnded() {
        hasInputEnded = true;
    }

    void follow(CommandQueue commands) {
        if (isOverdue()) {
            commands.reportUnfinished();
        } else if (hasInputEnded && commands.isIdle()) {
            begin();
        }
    }

    boolean hasBegun() {
        return deadline.isPresent();
    }

    boolean isOverdue() {
        return deadline.isPresent() && clock.elapsed().compareTo(deadline.get()) >= 0;
    }

    /** This wait, or the time left if that is shorter. */
    Duration limit(Duration wait) {
        return deadline.isPresent() ? FramePacer.shorter(wait, deadline.get().minus(clock.elapsed())) : wait;
    }
}
