package bandmate.agent.remote;

import bandmate.base.Problem;
import java.time.Instant;

/** A token bucket, for one thread. */
final class TokenBucket {
    private final double capacity;
    private final double perSecond;
    private double left;
    private Instant refilled = Instant.EPOCH;

    TokenBucket(double capacity, double perSecond) {
        this.capacity = capacity;
        this.perSecond = perSecond;
    }

    /** Throws a {@link Problem} if there is not that much left. */
    void spend(double amount, Instant now) {
        double seconds = Math.abs(now.toEpochMilli() - refilled.toEpochMilli()) / 1000.0;
        left = Math.min(capacity, left + seconds * perSecond) - amount;
        refilled = now;
        if (left < 0) {
            throw new Problem("it sent too much, too fast");
        }
    }
}
