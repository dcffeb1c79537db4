package bandmate.behaviour;

import java.time.Duration;

/** What a pet carries from one run to the next: mood from 0 to 100, and energy from 0 to 1. */
public record Vitals(double mood, double energy) {
    public static final Vitals FRESH = new Vitals(70, 0.8);

    private static final Duration FULL_REST = Duration.ofHours(1);

    public Vitals {
        mood = Math.max(0, Math.min(100, mood));
        energy = Math.max(0, Math.min(1, energy));
    }

    /** Time away only does good: it restores energy, and lifts a low mood to the usual one. */
    public Vitals restedFor(Duration away) {
        double rest = Math.max(0, Math.min(1, (double) away.toSeconds() / FULL_REST.toSeconds()));
        return new Vitals(mood + Math.max(0, FRESH.mood - mood) * rest, energy + (1 - energy) * rest);
    }
}
