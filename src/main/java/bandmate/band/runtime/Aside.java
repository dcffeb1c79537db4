package bandmate.band.runtime;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The line that the caption shows in its spare rows. It stays long enough to read, and ends as soon as a wait begins. */
final class Aside {
    private static final Duration SHOWN_AT_LEAST = Duration.ofSeconds(6);
    private static final Duration SHOWN_PER_CHARACTER = Duration.ofMillis(100);

    private final BandClock clock;
    private String line = "";
    private Duration endsAt = Duration.ZERO;
    private BooleanSupplier mayStay = () -> true;
    private boolean anyoneWaits;

    Aside(BandClock clock) {
        this.clock = clock;
    }

    void show(String text) {
        show(text, () -> true);
    }

    /** The line also ends when its speaker is no longer on show. */
    void show(String text, BooleanSupplier isSpeakerOnShow) {
        line = text;
        mayStay = isSpeakerOnShow;
        endsAt = clock.elapsed().plus(SHOWN_AT_LEAST).plus(SHOWN_PER_CHARACTER.multipliedBy(text.length()));
    }

    void clear() {
        line = "";
    }

    void setAnyoneWaits(boolean waits) {
        if (waits && !anyoneWaits) {
            clear();
        }
        anyoneWaits = waits;
    }

    /** Whether a line that nobody asked for may be shown now. */
    boolean isFree() {
        return !anyoneWaits && line().isEmpty();
    }

    /** Empty if there is none. */
    String line() {
        return clock.elapsed().compareTo(endsAt) < 0 && mayStay.getAsBoolean() ? line : "";
    }
}
