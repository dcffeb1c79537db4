package bandmate.lab;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Pet;
import java.util.List;

/** What the agent does during an experiment. */
public enum Scenario {
    QUIET,
    /** A prompt every two minutes, each followed by a turn of one. */
    BUSY,
    /** One unbroken turn. */
    WORKING,
    /** A prompt, a wait and the end of the turn, every twenty seconds. */
    DEMO;

    private static final long LONGEST_LEAP = 60_000;

    private record Beat(long millis, Activity activity, Cue cue) {}

    private List<Beat> beats() {
        return switch (this) {
            case QUIET -> List.of();
            case BUSY -> List.of(new Beat(0, Activity.WORKING, Cue.PROMPT), new Beat(60_000, Activity.IDLE, Cue.DONE));
            case WORKING -> List.of(new Beat(0, Activity.WORKING, Cue.PROMPT));
            case DEMO ->
                List.of(
                        new Beat(1_500, Activity.WORKING, Cue.PROMPT),
                        new Beat(10_500, Activity.WAITING, Cue.STIRRING),
                        new Beat(13_500, Activity.WORKING, Cue.STIRRING),
                        new Beat(15_500, Activity.IDLE, Cue.DONE));
        };
    }

    private long period() {
        return this == BUSY ? 120_000 : this == DEMO ? 20_000 : Long.MAX_VALUE;
    }

    /** Lets the pet live through the scenario from one time up to another. */
    void play(Pet pet, long from, long until) {
        List<Beat> beats = beats();
        for (long now = from; now < until; ) {
            long intoPeriod = now % period();
            long leap = Math.min(LONGEST_LEAP, Math.min(until - now, period() - intoPeriod));
            for (Beat beat : beats) {
                if (beat.millis() == intoPeriod) {
                    pet.follow(beat.activity());
                    pet.notice(beat.cue());
                } else if (beat.millis() > intoPeriod) {
                    leap = Math.min(leap, beat.millis() - intoPeriod);
                }
            }
            now += leap;
            pet.advanceTo(now);
        }
    }
}
