package bandmate.pet.brain;

import bandmate.pet.model.Traits;

/**
 * The drives model of pokemon-buddy: base weights, scaled by drives and traits, and halved for each recent repeat.
 */
final class DrivesBrain implements WeightedBrain {
    @Override
    public double weight(Choice choice, Situation situation) {
        return drivenWeight(choice, situation) / (1 << situation.timesRemembered(choice));
    }

    /**
     * A choice's weight before recent repeats are counted.
     */
    static double drivenWeight(Choice choice, Situation situation) {
        Traits traits = situation.traits();
        double energy = situation.energy();
        boolean working = situation.working();
        double factor =
                switch (choice) {
                    case WALK -> (0.5 + energy) * (1 + situation.restlessness()) * traits.restless();
                    case SIT, LAYING -> (1.5 - energy) * traits.sleepiness();
                    case LOOK_UP, NOD, POSE -> traits.curiosity() * (working ? 2 : 1);
                    case SLEEP ->
                        3 * (1 - energy) * traits.sleepiness() * (situation.quiet() ? 5 : 1) * (working ? 0.5 : 1);
                    case CHARGE -> traits.temper();
                    default -> 1;
                };
        return choice.base() * factor;
    }

    @Override
    public double watchProbability(Traits traits) {
        return traits.attachment();
    }
}
