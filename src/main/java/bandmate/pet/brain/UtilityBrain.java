package bandmate.pet.brain;

import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Vitals;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Utility scoring, as in the Byte project: each candidate scores a base, a weighted sum of the feelings and some jitter, and the highest wins.
 */
final class UtilityBrain implements Brain {
    private static final double JITTER = 0.35;
    private static final double REPEAT_PENALTY = 0.15;
    private static final int ODDS_SAMPLES = 20_000;

    /** Each weight multiplies a variable that is 0 for a rested, content pet on a working day. */
    private record Candidate(
            Choice choice, double base, double energy, double mood, double curiosity, double annoyance, double phase) {}

    // spotless:off
    private static final List<Candidate> CANDIDATES = List.of(
            //            choice                base  energy   mood  curios. annoy.  phase
            new Candidate(Choice.WALK,          0.55,   0.15,  0.00,   0.05,  0.00, -0.03),
            new Candidate(Choice.IDLE,          0.50,   0.00,  0.00,  -0.05,  0.00,  0.00),
            new Candidate(Choice.SLEEP,         0.28,  -0.75, -0.05,  -0.15, -0.60,  0.15),
            new Candidate(Choice.SIT,           0.42,  -0.15, -0.05,   0.00, -0.20,  0.03),
            new Candidate(Choice.LAYING,        0.34,  -0.20, -0.15,   0.00, -0.20,  0.05),
            new Candidate(Choice.LOOK_AROUND,   0.52,   0.00,  0.00,   0.10,  0.00,  0.00),
            new Candidate(Choice.LOOK_UP,       0.44,   0.00,  0.00,   0.10,  0.00,  0.00),
            new Candidate(Choice.INVESTIGATE,   0.30,   0.05,  0.00,   0.70, -0.50,  0.00),
            new Candidate(Choice.RETREAT,       0.10,   0.00,  0.00,   0.00,  1.00,  0.00),
            new Candidate(Choice.CHARGE,        0.34,   0.05,  0.00,   0.00,  0.50,  0.00),
            new Candidate(Choice.DEEP_BREATH,   0.38,  -0.15, -0.05,  -0.05,  0.00,  0.05),
            new Candidate(Choice.EAT,           0.41,  -0.05,  0.00,   0.00,  0.00, -0.05),
            new Candidate(Choice.FLOAT,         0.40,   0.00,  0.05,   0.00,  0.00,  0.00),
            new Candidate(Choice.TUMBLE,        0.39,   0.10,  0.15,   0.00,  0.00, -0.05),
            new Candidate(Choice.HOP,           0.41,   0.10,  0.15,   0.15,  0.00, -0.05),
            new Candidate(Choice.SHOW_OFF,     0.44,   0.05,   0.05,   0.00,   0.00,  -0.03),
            new Candidate(Choice.GREET,         0.42,   0.00,  0.10,   0.05, -0.50, -0.10),
            new Candidate(Choice.CELEBRATE,     0.36,   0.05,  0.60,   0.10, -0.50, -0.05));
    // spotless:on

    @Override
    public Choice choose(Situation situation, RandomGenerator random) {
        Choice best = Choice.IDLE;
        double highest = Double.NEGATIVE_INFINITY;
        for (Candidate candidate : CANDIDATES) {
            double score = score(candidate, situation) + random.nextDouble(JITTER);
            if (score > highest && situation.allows(candidate.choice())) {
                best = candidate.choice();
                highest = score;
            }
        }
        return best;
    }

    private static double score(Candidate candidate, Situation situation) {
        FeelingsSnapshot feelings = situation.feelings();
        return candidate.base()
                + candidate.energy() * (situation.energy() - Vitals.FRESH.energy())
                + candidate.mood() * (feelings.mood() - FeelingsSnapshot.AT_EASE.mood()) / 100
                + candidate.curiosity() * (feelings.curiosity() - FeelingsSnapshot.AT_EASE.curiosity()) / 100
                + candidate.annoyance() * feelings.annoyance() / 100
                + candidate.phase() * feelings.phase().drowsiness()
                + temperament(candidate.choice(), situation);
    }

    /**
     * Adds traits and a penalty for repeats. With Byte's table alone, one action could always win, and all pets would act alike.
     */
    private static double temperament(Choice choice, Situation situation) {
        return switch (choice) {
            case WALK -> 0.2 * situation.restlessness() * situation.traits().restless();
            case SLEEP -> 0.04 * situation.traits().sleepiness();
            case IDLE, INVESTIGATE, RETREAT -> 0;
            default ->
                (choice == Choice.SHOW_OFF ? 0.3 : 0.1) * situation.playfulness()
                        - REPEAT_PENALTY * situation.timesRemembered(choice);
        };
    }

    /**
     * Estimated by sampling, because the winner among jittered scores has no simple formula.
     */
    @Override
    public Map<Choice, Double> odds(Situation situation) {
        RandomGenerator random = new SplittableRandom(1);
        Map<Choice, Double> odds = new EnumMap<>(Choice.class);
        for (int sample = 0; sample < ODDS_SAMPLES; sample++) {
            odds.merge(choose(situation, random), 1.0 / ODDS_SAMPLES, Double::sum);
        }
        return odds;
    }

    @Override
    public boolean usesFeelings() {
        return true;
    }
}
