package bandmate.pet.figure;

/** The drawings of an egg. */
public enum Egg {
    STILL,
    LEFT,
    RIGHT,
    CRACKED
}
