package bandmate.pet.model;

/** What the pet is doing. */
public enum State {
    SLEEP,
    WALK,
    IDLE,
    ACT,
    WATCH,
    TURN,
    WAKE
}
