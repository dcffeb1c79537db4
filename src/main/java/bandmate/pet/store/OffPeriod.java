package bandmate.pet.store;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * The latest time for which the user switched bandmate off.
 *
 * @param until empty if it lasts until the user ends it
 * @param ended whether the user has ended it, so that a clock that is set back cannot revive it
 */
public record OffPeriod(Instant since, Optional<Instant> until, boolean ended) {
    public static final OffPeriod NONE = new OffPeriod(Instant.EPOCH, Optional.of(Instant.EPOCH), true);

    /** A clock that is set back by more than the period's length ends it, so that nobody waits for the clock to catch up. */
    public boolean isOffAt(Instant now) {
        return !ended
                && until.map(end -> now.isBefore(end) && now.isAfter(since.minus(Duration.between(since, end))))
                        .orElse(true);
    }

    /** Whether something happened while bandmate was off. Agents' times are whole seconds. */
    public boolean includes(Instant second) {
        return !second.isBefore(since.truncatedTo(ChronoUnit.SECONDS))
                && (until.isEmpty() || second.isBefore(until.get().truncatedTo(ChronoUnit.SECONDS)));
    }

    /** Empty unless bandmate is off and will come back by itself. */
    public Optional<Duration> timeLeft(Instant now) {
        return isOffAt(now) ? until.map(end -> Duration.between(now, end)) : Optional.empty();
    }

    /** Says whether bandmate is off, and until when.  */
    public String describe(Instant now, ZoneId zone) {
        if (!isOffAt(now)) {
            return "The pets and the alerts are on.";
        }
        return "The pets and the alerts are off"
                + until.map(end -> " until " + timeOf(end, now, zone)).orElse("")
                + ". 'bandmate on' brings them back.";
    }

    private static String timeOf(Instant end, Instant now, ZoneId zone) {
        boolean today = LocalDate.ofInstant(end, zone).equals(LocalDate.ofInstant(now, zone));
        return DateTimeFormatter.ofPattern(today ? "HH:mm" : "yyyy-MM-dd HH:mm").format(end.atZone(zone));
    }
}
