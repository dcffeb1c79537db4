package bandmate.behaviour;

/** What a creature of a party does about its neighbour. */
public enum Encounter {
    /** They meet at the border of their lanes, and say hello. */
    GREET,
    /** They meet there, and sleep side by side. */
    NAP,
    /** It steps back from the border, for one that comes there to work. */
    MAKE_WAY
}
