package bandmate.pet.store;

import java.time.LocalDate;
import java.util.Optional;

/**
 * A pet's experience, which never falls.
 *
 * @param day the last day that it spent with the user
 * @param turnsThatDay how many turns it watched on that day
 * @param setBackFrom the day that the clock was last set back from, whose bonus has already been given
 */
public record Growth(long experience, LocalDate day, long turnsThatDay, Optional<LocalDate> setBackFrom) {
    private static final int DAY_BONUS = 80;

    /** The average worth of a turn at thirty turns a day, including the day's bonus. */
    private static final int PER_LEGACY_TURN = 7;

    /** For a pet that was saved before there were levels. */
    static Growth fromTurns(long turns, LocalDate day) {
        return new Growth(PER_LEGACY_TURN * turns, day, 0, Optional.empty());
    }

    public static Growth beginning(LocalDate day) {
        return new Growth(0, day, 0, Optional.empty());
    }

    public int level() {
        return Levels.at(experience);
    }

    /** After time together today, with this many more turns. */
    public Growth after(LocalDate today, long turns) {
        Growth begun = movedTo(today);
        long watched = begun.turnsThatDay + turns;
        return new Growth(
                begun.experience + forTurnsInADay(watched) - forTurnsInADay(begun.turnsThatDay),
                begun.day,
                watched,
                begun.setBackFrom);
    }

    /** Moving back, or on again to the day that was left, earns no bonus and keeps the count of turns. */
    private Growth movedTo(LocalDate today) {
        if (Dates.isCounted(today, day)) {
            return this;
        } else if (today.isBefore(day)) {
            return new Growth(experience, today, turnsThatDay, Optional.of(day));
        } else if (setBackFrom.equals(Optional.of(today))) {
            return new Growth(experience, today, turnsThatDay, setBackFrom);
        }
        return new Growth(experience + DAY_BONUS, today, 0, setBackFrom.filter(today::isBefore));
    }

    /** A turn is worth 10, then 6, 3 and 1, and past the thirtieth nothing. */
    private static long forTurnsInADay(long turns) {
        return 4 * Math.min(turns, 5) + 3 * Math.min(turns, 10) + 2 * Math.min(turns, 20) + Math.min(turns, 30);
    }
}
