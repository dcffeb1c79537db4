package bandmate.pet.model;

/** What the portrait shows: the pet's emotion, or what its agent is going through. */
public enum Face {
    CONTENT,
    EXCITED,
    CURIOUS,
    STARTLED,
    ANNOYED,
    SLEEPY,
    ASLEEP,
    BORED,
    LONELY,
    DETERMINED,
    WORRIED,
    DIZZY,
    PAINED;

    public static Face of(Emotion emotion) {
        return valueOf(emotion.name());
    }

    /** Whether it is worth a word in a caption, which gives the agent's state already. */
    public boolean isNews() {
        return this != CONTENT && compareTo(DETERMINED) < 0;
    }
}
