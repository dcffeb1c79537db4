package bandmate.pet.model;

/** The feelings at one instant, as a brain sees them. The three numbers run from 0 to 100. */
public record FeelingsSnapshot(double mood, double curiosity, double annoyance, Phase phase, Emotion emotion) {
    public static final FeelingsSnapshot AT_EASE = new FeelingsSnapshot(70, 40, 0, Phase.WORK, Emotion.CONTENT);
}
