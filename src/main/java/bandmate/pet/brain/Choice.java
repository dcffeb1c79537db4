package bandmate.pet.brain;

import bandmate.pet.model.Clip;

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
    /** Plays one of its signature clips. */
    SHOW_OFF(0, Clip.ATTACK),
    /**
     * Walks toward the focus of its attention.
     */
    INVESTIGATE(0, Clip.IDLE),
    /**
     * Walks away from the focus of its attention.
     */
    RETREAT(0, Clip.IDLE),
    GREET(0, Clip.IDLE),
    CELEBRATE(0, Clip.IDLE),

    /** One ordinary walk toward the agent. */
    APPROACH(0, Clip.IDLE),
    /**
     * Walks quickly all the way to the agent.
     */
    HURRY(0, Clip.IDLE),
    WATCH(0, Clip.IDLE);

    private final int base;
    private final Clip requiredClip;

    Choice(int base, Clip requiredClip) {
        this.base = base;
        this.requiredClip = requiredClip;
    }

    /**
     * The weight before drives and traits are applied, or 0 for a choice that is not in the weight table.
     */
    int base() {
        return base;
    }

    /**
     * The clip that a sprite needs for this choice. Walks need only Idle, because a pet that cannot walk stands instead.
     */
    public Clip requiredClip() {
        return requiredClip;
    }

    public boolean isRemembered() {
        return switch (this) {
            case WALK, IDLE, INVESTIGATE, RETREAT, APPROACH, HURRY, WATCH -> false;
            default -> true;
        };
    }
}
