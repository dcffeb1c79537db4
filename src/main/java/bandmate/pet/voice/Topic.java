package bandmate.pet.voice;

import java.time.Duration;

/** What a line is about, and how long after one such line the next may come. */
public enum Topic {
    POKE(Duration.ZERO),
    STROKE(Duration.ZERO),
    FEED(Duration.ZERO),
    /** A long turn has ended. */
    LONG_TURN(Duration.ofMinutes(30)),
    THIRD_FAILURE(Duration.ofMinutes(45)),
    RETURN(Duration.ofHours(3)),
    LATE_NIGHT(Duration.ofHours(12)),
    ANNIVERSARY(Duration.ofHours(24)),
    /** What the pet is up to, when nothing has happened. */
    PASTIME(Duration.ofMinutes(25));

    private final Duration gap;

    Topic(Duration gap) {
        this.gap = gap;
    }

    public Duration gap() {
        return gap;
    }

    /** Whether it answers the user's touch. */
    public boolean isAsked() {
        return gap.isZero();
    }
}
