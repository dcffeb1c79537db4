package bandmate.cli.lab;

import bandmate.pet.Pet;
import bandmate.pet.model.Cue;
import java.util.List;

/**
 * One agent's events, in order. They repeat after each period.
 */
record Timeline(String label, List<ScenarioEvent> events, long period) {
    private static final long MAX_STEP_MILLIS = 60_000;

    /**
     * Simulates the pet from {@code from} up to {@code until}, delivering the events in that interval.
     */
    void play(Pet pet, long from, long until) {
        long now = from;
        // A timeline that never repeats has a period of Long.MAX_VALUE, so the step is capped to avoid overflow.
        for (long start = from - from % period; start < until; start += Math.min(period, until)) {
            for (ScenarioEvent event : events) {
                long at = start + event.millis();
                if (at >= from && at < until && event.millis() < period) {
                    now = advance(pet, now, at);
                    pet.follow(event.agent());
                    pet.notice(event.cue());
                }
            }
        }
        advance(pet, now, until);
    }

    boolean endsLongTurn(long from, long until) {
        return events.stream()
                .anyMatch(event -> event.cue() == Cue.LONG_TURN_DONE
                        && Math.floorMod(event.millis() - from, period) < until - from);
    }

    /**
     * Advances a minute at a time, because a pet treats a long gap as machine sleep and skips it.
     */
    private static long advance(Pet pet, long from, long until) {
        for (long now = from; now < until; ) {
            now = Math.min(until, now + MAX_STEP_MILLIS);
            pet.advanceTo(now);
        }
        return until;
    }
}
