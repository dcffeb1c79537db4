package bandmate.pet.model;

/**
 * A small icon beside the pet's head.
 */
public enum Emote {
    NONE,
    ALERT,
    HEART,
    FULL,
    EXCITED,
    CURIOUS,
    STARTLED,
    ANNOYED,
    SLEEPY,
    ASLEEP,
    BORED,
    LONELY;

    /**
     * Long-lasting emotions are shown only while the pet stands still, so that their icons do not distract.
     */
    public static Emote of(Emotion emotion, State state) {
        if (state == State.SLEEP) {
            return ASLEEP;
        }
        boolean standing = state == State.IDLE || state == State.ACT;
        return switch (emotion) {
            case CONTENT, ASLEEP -> NONE;
            case EXCITED -> EXCITED;
            case CURIOUS -> CURIOUS;
            case STARTLED -> STARTLED;
            case ANNOYED -> ANNOYED;
            case SLEEPY -> standing ? SLEEPY : NONE;
            case BORED -> standing ? BORED : NONE;
            case LONELY -> standing ? LONELY : NONE;
        };
    }
}
