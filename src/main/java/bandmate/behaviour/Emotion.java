package bandmate.behaviour;

/** The one thing that the pet feels at a time. */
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

    /** How much faster the pet walks and idles, under a brain that feels. */
    double tempo() {
        return tempo;
    }

    /** Whether one may follow the other with no spell of content between them. */
    public boolean borders(Emotion other) {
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
