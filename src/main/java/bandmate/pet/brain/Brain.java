package bandmate.pet.brain;

import bandmate.pet.model.Traits;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Chooses what the pet does next. A brain keeps no state. */
public interface Brain {
    /**
     * Chooses the next action when no event dictates one.
     */
    Choice choose(Situation situation, RandomGenerator random);

    /**
     * The probability that {@link #choose} returns each choice.
     */
    Map<Choice, Double> odds(Situation situation);

    /**
     * The probability that the pet goes to a working agent before {@link #choose} is consulted.
     */
    default double watchProbability(Traits traits) {
        return usesFeelings() ? 1 : 0;
    }

    /**
     * Whether feelings change the pet's speed and interrupt it. Such a pet also hurries to its agent and acts out its tasks.
     */
    default boolean usesFeelings() {
        return false;
    }
}
