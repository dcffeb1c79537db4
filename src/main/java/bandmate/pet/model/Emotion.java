package bandmate.pet.model;

/**
 * The pet's emotion. It has exactly one at a time.
 */
public enum Emotion {
    CONTENT(1),
    EXCITED(1.25),
    CURIOUS(1.1),
    STARTLED(1),
    ANNOYED(1.3),
    SLEEPY(0.75),
    ASLEEP(1),
    BORED(0.85),
    LONELY(0.75);

    private final double tempo;

    Emotion(double tempo) {
        this.tempo = tempo;
    }

    /**
     * The speed multiplier for walking and idling, if the brain uses feelings.
     */
    public double tempo() {
        return tempo;
    }

    /**
     * Whether either emotion may follow the other without passing through {@link #CONTENT}.
     */
    public boolean canChangeTo(Emotion other) {
        return this == CONTENT || other == CONTENT || group() == other.group();
    }

    private Emotion group() {
        return switch (this) {
            case CURIOUS -> EXCITED;
            case ASLEEP -> SLEEPY;
            case LONELY -> BORED;
            default -> this;
        };
    }
}
