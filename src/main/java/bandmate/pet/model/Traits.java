package bandmate.pet.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The personality values that make one pet differ from another. They never change.
 */
public record Traits(
        double pace,
        double stride,
        double sleepiness,
        double curiosity,
        double temper,
        double attachment,
        double restless) {

    /** One trait, with the lowest and the highest value that any pet can have. */
    public record Measure(String name, double value, double min, double max) {}

    /**
     * {@code species} is a dex number, or the hash of a name. An empty personality gives the species' default traits.
     */
    public static Traits of(int species, String personality, Repertoire repertoire) {
        return of(Birth.of(species, repertoire), personality);
    }

    public static Traits of(Birth birth, String personality) {
        Mulberry32 random =
                new Mulberry32((int) (birth.species() * 2654435761L + 1) ^ (personality.hashCode() * 0x85EBCA6B));
        boolean big = birth.big();
        boolean floats = birth.floats();
        boolean polite = birth.polite();
        return new Traits(
                random.between(0.8, 1.3) * (floats ? 0.8 : 1),
                random.between(2.4, 3.4) * (big ? 1.3 : 1) * (floats ? 1.2 : 1),
                random.between(0.5, 2) * (big ? 1.3 : 1),
                random.between(0.5, 2),
                random.between(0.2, 1.6) * (polite ? 0.5 : 1),
                random.between(0.3, 1),
                random.between(0.6, 1.6));
    }

    /**
     * Describes the three traits that are furthest from average.
     */
    public List<String> inWords() {
        record Deviation(double amount, String less, String more) {}
        return Stream.of(
                        new Deviation((pace - 1.0) / 0.3, "unhurried", "brisk"),
                        new Deviation((sleepiness - 1.3) / 0.8, "tireless", "fond of naps"),
                        new Deviation((curiosity - 1.25) / 0.75, "hard to impress", "inquisitive"),
                        new Deviation((temper - 0.7) / 0.7, "gentle", "hot-tempered"),
                        new Deviation((attachment - 0.65) / 0.35, "independent", "devoted"),
                        new Deviation((restless - 1.1) / 0.5, "a homebody", "always on the move"))
                .sorted(Comparator.comparingDouble(deviation -> -Math.abs(deviation.amount())))
                .limit(3)
                .map(deviation -> deviation.amount() < 0 ? deviation.less() : deviation.more())
                .toList();
    }

    public List<Measure> measures() {
        return List.of(
                new Measure("pace", pace, 0.8 * 0.8, 1.3),
                new Measure("stride", stride, 2.4, 3.4 * 1.3 * 1.2),
                new Measure("sleepiness", sleepiness, 0.5, 2 * 1.3),
                new Measure("curiosity", curiosity, 0.5, 2),
                new Measure("temper", temper, 0.2 * 0.5, 1.6),
                new Measure("attachment", attachment, 0.3, 1),
                new Measure("restless", restless, 0.6, 1.6));
    }

    private static final class Mulberry32 {
        private int state;

        Mulberry32(int seed) {
            state = seed;
        }

        double between(double min, double max) {
            state += 0x6D2B79F5;
            int mixed = (state ^ (state >>> 15)) * (state | 1);
            mixed ^= mixed + (mixed ^ (mixed >>> 7)) * (mixed | 61);
            return min + (max - min) * Integer.toUnsignedLong(mixed ^ (mixed >>> 14)) / 0x1p32;
        }
    }
}
