package bandmate.pet.brain;

import java.util.EnumMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A brain that picks at random among the choices that the sprite allows, in proportion to their weights.
 */
interface WeightedBrain extends Brain {
    double weight(Choice choice, Situation situation);

    @Override
    default Choice choose(Situation situation, RandomGenerator random) {
        double left = random.nextDouble();
        for (Map.Entry<Choice, Double> row : odds(situation).entrySet()) {
            left -= row.getValue();
            if (left < 0) {
                return row.getKey();
            }
        }
        return Choice.IDLE;
    }

    @Override
    default Map<Choice, Double> odds(Situation situation) {
        Map<Choice, Double> weights = new EnumMap<>(Choice.class);
        double sum = 0;
        for (Choice choice : Choice.values()) {
            double weight = situation.allows(choice) ? weight(choice, situation) : 0;
            if (weight > 0 || (choice.base() > 0 && situation.allows(choice))) {
                weights.put(choice, weight);
                sum += weight;
            }
        }
        for (Map.Entry<Choice, Double> row : weights.entrySet()) {
            row.setValue(row.getValue() / sum);
        }
        return weights;
    }
}
