package bandmate.base;

import java.time.Duration;

/** Writes a length of time in one unit, such as {@code 2m}. */
public final class Elapsed {
    private static final int STEP_SECONDS = 5;

    private Elapsed() {}

    public static String of(Duration time) {
        if (time.toMinutes() == 0) {
            return time.toSeconds() + "s";
        } else if (time.toHours() == 0) {
            return time.toMinutes() + "m";
        }
        return time.toDays() == 0 ? time.toHours() + "h" : time.toDays() + "d";
    }

    /**
     * Rounds seconds down to a multiple of five, for text that stays on screen, where a change every second would distract.
     */
    public static String inSteps(Duration time) {
        long seconds = time.toSeconds();
        return of(Duration.ofSeconds(seconds < STEP_SECONDS ? seconds : seconds - seconds % STEP_SECONDS));
    }
}
