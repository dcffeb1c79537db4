package bandmate.pet.model;

/**
 * The inputs from which a pet's traits are generated. They stay the same when the pet evolves.
 * @param species a dex number, or the hash of a name
 * @param polite whether its sprite has a Pose or Nod clip
 */
public record Birth(int species, boolean big, boolean floats, boolean polite) {
    private static final int BIG_FRAME_WIDTH = 48;

    public static Birth of(int species, Repertoire repertoire) {
        return new Birth(
                species,
                repertoire.idleFrameWidth() >= BIG_FRAME_WIDTH,
                repertoire.has(Clip.FLOAT),
                repertoire.has(Clip.POSE) || repertoire.has(Clip.NOD));
    }
}
