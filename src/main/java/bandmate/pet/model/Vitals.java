package bandmate.pet.model;

import java.time.Duration;

/**
 * The values that are saved between runs: mood from 0 to 100, and energy from 0 to 1.
 */
public record Vitals(double mood, double energy) {
    public static final Vitals FRESH = new Vitals(70, 0.8);

    private static final Duration FULL_REST = Duration.ofHours(1);

    public Vitals {
        mood = Math.max(0, Math.min(100, mood));
        energy = Math.max(0, Math.min(1, energy));
    }

    /**
     * Time away never lowers a value: it restores energy, and raises a low mood to the default.
     */
    public Vitals restedFor(Duration away) {
        double rest = Math.max(0, Math.min(1, (double) away.toSeconds() / FULL_REST.toSeconds()));
        return new Vitals(mood + Math.max(0, FRESH.mood - mood) * rest, energy + (1 - energy) * rest);
    }
}
