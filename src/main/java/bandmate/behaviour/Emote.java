package bandmate.behaviour;

/** A small sign beside the pet's head. */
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

    /** The moods that last for an hour show only while the pet stands about, so that they never nag. */
    static Emote of(Emotion emotion, State state) {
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
