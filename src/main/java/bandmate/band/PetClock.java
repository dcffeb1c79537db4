package bandmate.band;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

/** The pet's time in milliseconds since the band began, which may run faster than ours. */
final class PetClock {
    private static final long MILLIS_A_DAY = Duration.ofDays(1).toMillis();

    private final double speed;
    private long began = System.nanoTime();
    private final long end;
    private long now;
    private long startOfDay;

    PetClock(double speed, Optional<Duration> duration) {
        this.speed = speed;
        this.end = duration.map(Duration::toMillis).orElse(Long.MAX_VALUE);
        setByTheWall();
    }

    /** The time that it took to start up is not the pet's. */
    void start() {
        began = System.nanoTime();
        setByTheWall();
    }

    /** Reads the time, which then stands still until the next tick. */
    void tick() {
        now = Math.min(end, (long) ((System.nanoTime() - began) / 1e6 * speed));
    }

    long now() {
        return now;
    }

    /** Real milliseconds since the band began. */
    long realNow() {
        return (System.nanoTime() - began) / 1_000_000;
    }

    /** The real time, in nanoseconds from now, at which the pet's clock shows this or runs out. */
    long nanosUntil(long petMillis) {
        return (long) Math.ceil(Math.min(end, petMillis) * 1e6 / speed) - (System.nanoTime() - began);
    }

    boolean isOver() {
        return now >= end;
    }

    /** The steady clock stops while a laptop sleeps, and knows nothing of summer time. */
    void setByTheWall() {
        startOfDay = realNow() - LocalTime.now(ZoneId.systemDefault()).toNanoOfDay() / 1_000_000;
    }

    LocalTime timeOfDay(long petMillis) {
        return LocalTime.ofSecondOfDay(Math.floorMod(petMillis - startOfDay, MILLIS_A_DAY) / 1000);
    }
}
