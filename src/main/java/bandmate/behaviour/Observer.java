package bandmate.behaviour;

/** Hears of a pet's life as it happens, with exact times however seldom the pet is advanced. */
public interface Observer {
    Observer NOBODY = moment -> {};

    void changed(Moment moment);

    default void chose(Choice choice) {}
}
