package bandmate.store;

import java.time.LocalDate;

/**
 * A pet's experience, which never falls.
 *
 * @param day the last that it spent with the user
 * @param turnsThatDay how many it watched on that day
 */
public record Growth(long experience, LocalDate day, long turnsThatDay) {
    private static final int FOR_A_DAY = 80;

    /** What a turn comes to in a day of thirty, the day's own share included. */
    private static final int FOR_AN_EARLIER_TURN = 7;

    /** For a pet that was saved before there were levels. */
    static Growth fromTurns(long turns, LocalDate day) {
        return new Growth(FOR_AN_EARLIER_TURN * turns, day, 0);
    }

    public static Growth beginning(LocalDate day) {
        return new Growth(0, day, 0);
    }

    public int level() {
        return Levels.at(experience);
    }

    /** After time together today, with this many more turns. A clock that goes back brings no new day. */
    public Growth after(LocalDate today, long turns) {
        Growth begun = today.isAfter(day) ? new Growth(experience + FOR_A_DAY, today, 0) : this;
        long watched = begun.turnsThatDay + turns;
        return new Growth(
                begun.experience + forTurnsInADay(watched) - forTurnsInADay(begun.turnsThatDay), begun.day, watched);
    }

    /** A turn is worth 10, then 6, 3 and 1, and past the thirtieth nothing. */
    private static long forTurnsInADay(long turns) {
        return 4 * Math.min(turns, 5) + 3 * Math.min(turns, 10) + 2 * Math.min(turns, 20) + Math.min(turns, 30);
    }
}
