package bandmate.rig;

import bandmate.base.concurrent.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** A clock that moves only when it is told to. */
public final class VirtualClock implements Clock {

    private Instant now;
    private long nanos;

    /** It starts at the real time, which the files that a test writes are stamped with. */
    public VirtualClock() {
        now = Instant.ofEpochSecond(Instant.now().getEpochSecond());
        // The test runs in a zone where it is ten in the morning, so that it never meets midnight by chance.
        TimeZone.setDefault(TimeZone.getTimeZone(
                ZoneOffset.ofHours(10 - now.atOffset(ZoneOffset.UTC).getHour())));
    }

    public void pass(Duration time) {
        now = now.plus(time);
        nanos += time.toNanos();
    }

    /** As a laptop does: the wall clock goes on, and the steady one does not. */
    public void sleep(Duration time) {
        now = now.plus(time);
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId zone() {
        return ZoneId.systemDefault();
    }
}
