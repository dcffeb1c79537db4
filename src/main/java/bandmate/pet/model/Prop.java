package bandmate.pet.model;

import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;

/**
 * An object that a pet holds or stands beside, drawn from our own art. Each has two frames.
 */
public enum Prop {
    NONE,
    THOUGHT,
    BOOK,
    PENCIL,
    TERMINAL,
    GLOBE,
    MEGAPHONE,
    BROOM,
    DONE_FLAG,
    FAILED_FLAG,
    BERRY;

    public static Prop of(Task task) {
        return switch (task) {
            case THINKING -> THOUGHT;
            case READING -> BOOK;
            case EDITING -> PENCIL;
            case RUNNING -> TERMINAL;
            case BROWSING -> GLOBE;
            case DELEGATING -> MEGAPHONE;
            case COMPACTING -> BROOM;
        };
    }

    public static Prop of(Outcome outcome) {
        return switch (outcome) {
            case NONE -> NONE;
            case DONE -> DONE_FLAG;
            case FAILED -> FAILED_FLAG;
        };
    }
}
