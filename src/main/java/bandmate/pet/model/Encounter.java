package bandmate.pet.model;

/**
 * An interaction between neighbouring pets in a party.
 */
public enum Encounter {
    /**
     * The two meet at the border of their lanes, and greet each other.
     */
    GREET,
    /**
     * The two meet at the border, and sleep side by side.
     */
    NAP,
    /** The two run to and fro, one behind the other. */
    CHASE,
    /** The pet watches its neighbour show off a move. */
    WATCH,
    /**
     * The pet steps back from the border, because its neighbour is coming there to work.
     */
    MAKE_WAY
}
