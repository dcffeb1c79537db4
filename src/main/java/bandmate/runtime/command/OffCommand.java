package bandmate.runtime.command;

import bandmate.config.Value;
import bandmate.runtime.LiveOffSwitch;
import bandmate.runtime.Notices;
import bandmate.runtime.Services;
import bandmate.store.OffPeriod;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** Carries out {@code off} and {@code on} at a prompt. */
record OffCommand(Services services, LiveOffSwitch live, CommandQueue queue, Notices notices) {
    /** Takes "10m", "for 10m" or, as in the shell, "--for 10m". */
    void turnOff(String typed) {
        Optional<Duration> length = Optional.of(typed)
                .filter(time -> !time.isEmpty())
                .map(time -> Value.DURATION.read(time.replaceFirst("(?i)^(--)?for[ =]", ""), "The time to stay off"));
        change(() -> services.offSwitch().turnOff(now(), length));
    }

    void turnOn() {
        change(() -> services.offSwitch().turnOn(now()));
    }

    void tellIfOff() {
        if (live.period().isOffAt(now())) {
            tell(live.period());
        }
    }

    private void change(Supplier<OffPeriod> write) {
        queue.write(
                () -> {
                    OffPeriod written = write.get();
                    live.poll();
                    return written;
                },
                this::tell);
    }

    private void tell(OffPeriod period) {
        notices.tell(period.describe(now(), services.clock().zone(), "on"));
    }

    private Instant now() {
        return services.clock().instant();
    }
}
