package bandmate.pet.store;

import java.time.LocalDate;

/** Bands in different time zones disagree on today's date, by up to two days. */
final class Dates {
    private static final int MOST_DAYS_APART = 2;

    private Dates() {}

    /** Whether today has been counted already: it is that date, or that date has come in another zone. Further back, the clock was wrong. */
    static boolean isCounted(LocalDate today, LocalDate latest) {
        return !today.isAfter(latest) && !today.isBefore(latest.minusDays(MOST_DAYS_APART));
    }

    /** A date that is in the future in every zone came from a clock that was ahead, and becomes today. */
    static LocalDate corrected(LocalDate saved, LocalDate today) {
        return saved.isAfter(today.plusDays(MOST_DAYS_APART)) ? today : saved;
    }
}
