package bandmate.band.runtime;

import java.time.Duration;
import java.util.Optional;

/** Works out how long a band may sleep. */
record FramePacer(BandParts band, Arranger arranger) {
    private static final Duration SHORTEST_FRAME = Duration.ofMillis(50);
    private static final Duration WALKING_FRAME = Duration.ofMillis(66);

    /** A party's frames fall due at different times, and are drawn together. */
    private static final Duration PARTY_FRAME = Duration.ofMillis(110);

    private static final Duration WALKING_PARTY_FRAME = Duration.ofMillis(80);

    /** A timer stands still while the machine sleeps, so a band that is off for a time reads the clock this often. */
    private static final Duration OFF_CHECK_INTERVAL = Duration.ofSeconds(1);

    Duration untilNextUpdate() {
        Duration wait = band.clock.until(Long.MAX_VALUE);
        // A hidden pet catches up at the next message, unless someone may be reading its trace.
        if (arranger.viewport().isPresent() || band.trace.isPresent()) {
            wait = shorter(wait, untilNextFrame());
        }
        // Even a hidden band has alerts to time.
        if (band.feed.isInspecting() || Alerts.mayFallDue(band.feed.agents(), band.settings(), band.clock.now())) {
            wait = shorter(wait, Upkeep.POLL_INTERVAL);
        }
        Optional<Duration> offFor = band.offSwitch.period().timeLeft(band.clock.now());
        return offFor.isPresent() ? shorter(wait, shorter(offFor.get(), OFF_CHECK_INTERVAL)) : wait;
    }

    private Duration untilNextFrame() {
        boolean walking = arranger.viewport().isPresent() && band.world.isAnyoneMoving();
        Duration longest =
                walking ? WALKING_FRAME : arranger.keepsStill() ? Upkeep.QUIET_POLL_INTERVAL : Upkeep.POLL_INTERVAL;
        Duration least = !band.world.hasSeveral() ? SHORTEST_FRAME : walking ? WALKING_PARTY_FRAME : PARTY_FRAME;
        Duration frame = shorter(band.clock.until(band.world.nextFrame()), longest);
        return frame.compareTo(least) < 0 ? least : frame;
    }

    static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
