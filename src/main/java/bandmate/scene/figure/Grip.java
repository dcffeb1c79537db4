package bandmate.scene.figure;

import bandmate.behaviour.Prop;

/** The part of a pet that a prop goes by. */
public enum Grip {
    ABOVE_HEAD,
    MOUTH,
    BOTH_HANDS,
    HAND,
    GROUND;

    public static Grip of(Prop prop) {
        return switch (prop) {
            case THOUGHT -> ABOVE_HEAD;
            case MEGAPHONE -> MOUTH;
            case BOOK, BERRY -> BOTH_HANDS;
            case PENCIL, GLOBE, BROOM -> HAND;
            case NONE, TERMINAL, DONE_FLAG, FAILED_FLAG -> GROUND;
        };
    }
}
