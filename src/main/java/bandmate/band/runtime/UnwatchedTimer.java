package bandmate.band.runtime;

import java.time.Duration;

/** Tells when nobody is likely to be watching: the host's terminal has long been out of focus, and nothing has happened meanwhile. */
final class UnwatchedTimer {
    private static final Duration UNWATCHED_AFTER = Duration.ofMinutes(1);

    private final BandClock clock;
    private boolean isFocused = true;
    private Duration lastEvent = Duration.ZERO;

    UnwatchedTimer(BandClock clock) {
        this.clock = clock;
    }

    /** A host that never reports its focus counts as focused. */
    boolean isFocused() {
        return isFocused;
    }

    void setFocused(boolean focused) {
        isFocused = focused;
        noteEvent();
    }

    /** For anything that the pet should act out, since its terminal may be in view beside another. */
    void noteEvent() {
        lastEvent = clock.elapsed();
    }

    boolean isUnwatched() {
        return !isFocused && clock.elapsed().minus(lastEvent).compareTo(UNWATCHED_AFTER) >= 0;
    }
}
