package bandmate.pet;

import bandmate.pet.brain.Choice;

/**
 * Is told of each change in a pet, with its exact time, however seldom the pet is advanced.
 */
public interface Observer {
    Observer NOBODY = moment -> {};

    void changed(Moment moment);

    default void chose(Choice choice) {}
}
