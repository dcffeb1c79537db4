package bandmate.behaviour;

/** What a brain can choose when an idle ends. Those with a base weight are the rows of the weight table. */
public enum Choice {
    WALK(40, Clip.IDLE),
    IDLE(18, Clip.IDLE),
    SIT(9, Clip.SIT),
    LAYING(1, Clip.LAYING),
    LOOK_UP(7, Clip.LOOK_UP),
    NOD(5, Clip.NOD),
    POSE(4, Clip.POSE),
    SLEEP(3, Clip.SLEEP),
    CHARGE(2, Clip.CHARGE),
    EAT(4, Clip.EAT),
    DEEP_BREATH(3, Clip.DEEP_BREATH),
    FLOAT(2, Clip.FLOAT),
    TUMBLE(2, Clip.TUMBLE),
    PULL(1, Clip.PULL),
    LOST_BALANCE(1, Clip.LOST_BALANCE),

    LOOK_AROUND(0, Clip.IDLE),
    HOP(0, Clip.HOP),
    /** Walks toward what holds its attention. */
    INVESTIGATE(0, Clip.IDLE),
    /** Walks away from it. */
    RETREAT(0, Clip.IDLE),
    GREET(0, Clip.IDLE),
    CELEBRATE(0, Clip.IDLE),

    /** One ordinary walk toward the agent. */
    APPROACH(0, Clip.IDLE),
    /** The whole way to the agent. */
    HURRY(0, Clip.IDLE),
    WATCH(0, Clip.IDLE);

    private final int base;
    private final Clip needs;

    Choice(int base, Clip needs) {
        this.base = base;
        this.needs = needs;
    }

    /** Its weight before drives and traits; 0 for what is not a row of the table. */
    int base() {
        return base;
    }

    /** The clip that a sheet must have. A pet that cannot walk stands for as long instead. */
    Clip needs() {
        return needs;
    }

    boolean isRemembered() {
        return switch (this) {
            case WALK, IDLE, INVESTIGATE, RETREAT, APPROACH, HURRY, WATCH -> false;
            default -> true;
        };
    }
}
