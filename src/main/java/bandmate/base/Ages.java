package bandmate.base;

import java.time.Duration;
import java.time.Instant;

/** Compares times by a wall clock, which may be set back. */
public final class Ages {
    private Ages() {}

    /** A time far in the future counts as long ago, so that nothing waits for the clock to catch up. */
    public static boolean isUnder(Duration limit, Instant then, Instant now) {
        // Duration.abs would go through BigDecimal, and this runs at every frame.
        return then.isAfter(now.minus(limit)) && then.isBefore(now.plus(limit));
    }
}
