package bandmate.pet.brain;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Phase;
import bandmate.pet.model.Traits;

/**
 * The drives model, adjusted by the emotion. The pet can nap repeatedly, looks around with any sprite, shows off, and always comes to watch.
 */
final class LivelyBrain implements WeightedBrain {
    @Override
    public double weight(Choice choice, Situation situation) {
        // Repeated naps are not penalised. With few other acts, naps would fill the memory, and the sleepiest pet would
        // sleep least.
        int remembered = choice == Choice.SLEEP ? 0 : situation.timesRemembered(choice);
        // A pet that has many clips would otherwise act all day.
        double restraint =
                choice.isRemembered() && choice != Choice.SLEEP ? 1 + 0.6 * Math.min(0, situation.playfulness()) : 1;
        return restraint
                * baseWeight(choice, situation)
                * emotionFactor(choice, situation.feelings())
                / (1 << remembered);
    }

    private static double baseWeight(Choice choice, Situation situation) {
        Traits traits = situation.traits();
        FeelingsSnapshot feelings = situation.feelings();
        boolean hasCuriousClips = situation
                .repertoire()
                .firstOf(Clip.LOOK_UP, Clip.NOD, Clip.POSE)
                .isPresent();
        return switch (choice) {
            case LOOK_AROUND -> (hasCuriousClips ? 4 : 24) * traits.curiosity();
            case HOP -> hasCuriousClips ? 1 : 4;
            case SHOW_OFF -> 3 + 150 * Math.max(0, situation.playfulness());
            case INVESTIGATE -> feelings.emotion() == Emotion.CURIOUS ? 150 : 0;
            case RETREAT -> feelings.emotion() == Emotion.ANNOYED ? 400 : 0;
            case SLEEP ->
                DrivesBrain.drivenWeight(choice, situation)
                        * 0.5
                        * traits.sleepiness()
                        * (1 + 2 * feelings.phase().drowsiness());
            case EAT -> choice.base() * (feelings.phase() == Phase.LUNCH ? 4 : 1);
            default -> DrivesBrain.drivenWeight(choice, situation);
        };
    }

    private static double emotionFactor(Choice choice, FeelingsSnapshot feelings) {
        return switch (feelings.emotion()) {
            case EXCITED ->
                switch (choice) {
                    case HOP -> 20;
                    case POSE, TUMBLE -> 3;
                    case IDLE, SIT, LAYING, SLEEP -> 0.2;
                    default -> 1;
                };
            case CURIOUS ->
                switch (choice) {
                    case LOOK_AROUND, LOOK_UP -> 4;
                    case SLEEP -> 0;
                    default -> 1;
                };
            case SLEEPY ->
                switch (choice) {
                    case SLEEP, DEEP_BREATH -> 5;
                    case WALK, HOP, TUMBLE -> 0.4;
                    default -> 1;
                };
            case BORED -> choice == Choice.DEEP_BREATH ? 2.5 : 1;
            case LONELY ->
                switch (choice) {
                    case SIT, LAYING, LOOK_AROUND -> 2;
                    case HOP, POSE, TUMBLE -> 0.2;
                    default -> 1;
                };
            case ANNOYED, STARTLED -> choice == Choice.SLEEP ? 0 : 1;
            case CONTENT, ASLEEP -> 1;
        };
    }

    @Override
    public boolean usesFeelings() {
        return true;
    }
}
