package bandmate.lab;

import bandmate.behaviour.Pet;
import java.util.List;

/** The beats of one agent, in order, which begin again after each period. */
record Timeline(String label, List<Beat> beats, long period) {
    private static final long LONGEST_LEAP = 60_000;

    /** Lets the pet live through it from one time up to another. */
    void play(Pet pet, long from, long until) {
        long now = from;
        for (long start = from - from % period; start < until; start += Math.min(period, until)) {
            for (Beat beat : beats) {
                long at = start + beat.millis();
                if (at >= from && at < until && beat.millis() < period) {
                    now = live(pet, now, at);
                    pet.follow(beat.agent());
                    pet.notice(beat.cue());
                }
            }
        }
        live(pet, now, until);
    }

    /** A pet takes a longer leap for time that the machine slept through. */
    private static long live(Pet pet, long from, long until) {
        for (long now = from; now < until; ) {
            now = Math.min(until, now + LONGEST_LEAP);
            pet.advanceTo(now);
        }
        return until;
    }
}
