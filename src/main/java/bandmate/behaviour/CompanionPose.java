package bandmate.behaviour;

/**
 * All that is needed to draw a subagent's companion.
 *
 * @param slot its place in the row, from 0 beside the pet
 * @param out how much of the way from the pet to that place it has come, from 0 to 1
 * @param ended whether its subagent is over
 */
public record CompanionPose(int slot, Look look, Prop prop, int frame, double out, boolean ended) {
    public enum Look {
        POPPING,
        RUNNING,
        WORKING,
        SLUMPED
    }
}
