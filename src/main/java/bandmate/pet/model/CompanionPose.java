package bandmate.pet.model;

/**
 * Everything needed to draw a subagent's companion.
 * @param slot its place in the row, where 0 is next to the pet
 * @param progress how far it has come from the pet to that place, from 0 to 1
 * @param ended whether its subagent has ended
 */
public record CompanionPose(int slot, Look look, Prop prop, int frame, double progress, boolean ended) {
    public static final CompanionPose AT_WORK = new CompanionPose(0, Look.WORKING, Prop.NONE, 0, 1, false);

    public enum Look {
        POPPING,
        RUNNING,
        WORKING,
        SLUMPED
    }
}
