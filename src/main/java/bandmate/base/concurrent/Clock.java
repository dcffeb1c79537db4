package bandmate.base.concurrent;

import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;

/** The time, as the band reads it. */
public interface Clock extends InstantSource {
    Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public Instant instant() {
            return Instant.now();
        }

        @Override
        public ZoneId zone() {
            return ZoneId.systemDefault();
        }
    };

    /** A monotonic count, which may stand still while the machine sleeps. */
    long nanos();

    ZoneId zone();
}
