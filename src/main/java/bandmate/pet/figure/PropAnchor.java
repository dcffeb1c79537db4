package bandmate.pet.figure;

import bandmate.pet.model.Prop;

/**
 * Where a prop is attached to the pet.
 */
public enum PropAnchor {
    ABOVE_HEAD,
    MOUTH,
    HAND,
    GROUND;

    public static PropAnchor of(Prop prop) {
        return switch (prop) {
            case THOUGHT -> ABOVE_HEAD;
            case MEGAPHONE -> MOUTH;
            case BOOK, BERRY, PENCIL, GLOBE, BROOM -> HAND;
            case NONE, TERMINAL, DONE_FLAG, FAILED_FLAG -> GROUND;
        };
    }
}
