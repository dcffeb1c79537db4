package bandmate.scene;

import bandmate.behaviour.Prop;

/** The part of a pet that a prop goes by. */
enum Grip {
    ABOVE_HEAD,
    MOUTH,
    BOTH_HANDS,
    HAND,
    GROUND;

    static Grip of(Prop prop) {
        return switch (prop) {
            case THOUGHT -> ABOVE_HEAD;
            case MEGAPHONE -> MOUTH;
            case BOOK, BERRY -> BOTH_HANDS;
            case PENCIL, GLOBE, BROOM -> HAND;
            case NONE, TERMINAL, DONE_FLAG, FAILED_FLAG -> GROUND;
        };
    }
}
