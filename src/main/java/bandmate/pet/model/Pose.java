package bandmate.pet.model;

/**
 * Everything needed to draw the pet. The position is in columns from the left end of its range.
 */
public record Pose(Clip clip, Direction facing, int frame, double position, Emote emote, Prop prop, int propFrame) {
    public static final Pose STANDING = new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE);

    public Pose(Clip clip, Direction facing, int frame, double position, Emote emote) {
        this(clip, facing, frame, position, emote, Prop.NONE, 0);
    }
}
