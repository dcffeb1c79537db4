package bandmate.band.runtime;

import bandmate.band.world.PetTime;
import bandmate.base.Ages;
import bandmate.base.concurrent.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.Optional;

/** The time since the band began, both real and as the pets live it. It stands still from one tick to the next. */
final class BandClock implements PetTime {
    private static final long MILLIS_A_DAY = Duration.ofDays(1).toMillis();
    private static final Duration SHORTEST_SLEEP = Duration.ofSeconds(30);

    private final Clock clock;
    private final double speed;
    private final long end;
    private boolean started;
    private long beganNanos;
    private Duration elapsed = Duration.ZERO;
    private Instant now;
    private long startOfDay;

    BandClock(Clock clock, double speed, Optional<Duration> duration) {
        this.clock = clock;
        this.speed = speed;
        this.end = duration.map(Duration::toMillis).orElse(Long.MAX_VALUE);
        this.now = clock.instant();
        syncTimeOfDay();
    }

    /**
     * Reads the time. The first tick is time 0, since starting up is no part of a pet's life. Returns how long the
     * machine has slept since the last, which is what the wall clock has gained on the monotonic one.
     */
    Duration tick() {
        long nanos = clock.nanos();
        beganNanos = started ? beganNanos : nanos;
        Instant expected = now.plusNanos(nanos - beganNanos - elapsed.toNanos());
        elapsed = Duration.ofNanos(nanos - beganNanos);
        now = clock.instant();
        boolean jumped = started && !Ages.isUnder(SHORTEST_SLEEP, expected, now);
        started = true;
        if (!jumped) {
            return Duration.ZERO;
        }
        syncTimeOfDay();
        return now.isBefore(expected) ? Duration.ZERO : Duration.between(expected, now);
    }

    /** Sets the pets' time of day from the wall clock, since the monotonic one knows nothing of summer time. */
    void syncTimeOfDay() {
        startOfDay = elapsed.toMillis() - LocalTime.ofInstant(now, clock.zone()).toNanoOfDay() / 1_000_000;
    }

    Instant now() {
        return now;
    }

    /** Real time. */
    Duration elapsed() {
        return elapsed;
    }

    @Override
    public long millis() {
        return Math.min(end, (long) (elapsed.toNanos() / 1e6 * speed));
    }

    @Override
    public LocalTime timeOfDay(long millis) {
        return LocalTime.ofSecondOfDay(Math.floorMod(millis - startOfDay, MILLIS_A_DAY) / 1000);
    }

    /** The real time until the pets' clock shows this, or runs out. */
    Duration until(long petMillis) {
        return Duration.ofNanos((long) Math.ceil(Math.min(end, petMillis) * 1e6 / speed))
                .minus(elapsed);
    }

    boolean isOver() {
        return millis() >= end;
    }
}
