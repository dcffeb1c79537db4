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
                .map(time -> Value.DURATION_WITH_UNIT.read(
                        time.replaceFirst("(?i)^(--)?for[ =]", ""), "The time to stay off"));
        change(() -> services.offSwitch().turnOff(now(), length));
    }

    void turnOn() {
        change(() -> services.offSwitch().turnOn(now()));
    }

    Optional<String> describeIfOff() {
        return Optional.of(live.period())
                .filter(period -> period.isOffAt(now()))
                .map(this::describe);
    }

    private void change(Supplier<OffPeriod> write) {
        queue.write(
                () -> {
                    OffPeriod written = write.get();
                    live.poll();
                    return written;
                },
                period -> notices.tell(describe(period)));
    }

    private String describe(OffPeriod period) {
        return period.describe(now(), services.clock().zone(), "on");
    }

    private Instant now() {
        return services.clock().instant();
    }
}
