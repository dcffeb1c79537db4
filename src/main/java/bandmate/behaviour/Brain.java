package bandmate.behaviour;

import java.util.Map;
import java.util.random.RandomGenerator;

/** Chooses what the pet does next. A brain keeps no state. */
public interface Brain {
    /** What the pet does when left to itself. */
    Choice choose(Situation situation, RandomGenerator chance);

    /** How likely {@link #choose} is to give each choice, from 0 to 1. */
    Map<Choice, Double> odds(Situation situation);

    /** How likely the pet is to go to a working agent before it considers anything else. */
    default double devotion(Traits traits) {
        return feels() ? 1 : 0;
    }

    /** Whether feelings may change the pet's speed and interrupt it, and whether it hurries to the agent. */
    default boolean feels() {
        return false;
    }
}
