package bandmate.band.world;

import bandmate.pet.catalog.Listing;
import bandmate.pet.figure.Morph;

/**
 * The timing and the words of an evolution or a hatching.
 *
 * @param suspense the line until the reveal, which must not give the ending away
 */
public record Ceremony(long beganAt, String suspense, String congratulation) {
    private static final long MILLIS = Morph.MILLIS + 6_000;

    /** {@code name} is what the pet was called before. */
    public static Ceremony ofEvolution(String name, String species, long now) {
        return new Ceremony(
                now, "Something is coming over " + name + "…", "Congratulations! " + name + " is now " + species + ".");
    }

    public static Ceremony ofHatching(Listing pet, long now) {
        return new Ceremony(now, "The egg is cracking…", "Congratulations! Say hello to " + pet.fullName() + ".");
    }

    public boolean isRevealed(long now) {
        return now - beganAt >= Morph.REVEAL_MILLIS;
    }

    boolean isAnimated(long now) {
        return now - beganAt < Morph.MILLIS;
    }

    boolean isOver(long now) {
        return now - beganAt >= MILLIS;
    }

    public String lineAt(long now) {
        return isRevealed(now) ? congratulation : suspense;
    }
}
