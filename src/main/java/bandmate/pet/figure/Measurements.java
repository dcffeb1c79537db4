package bandmate.pet.figure;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Frame;
import bandmate.pet.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * How much space a sprite takes, in its own pixels.
 * @param standing the bounds of its body at rest, in any direction
 * @param common the bounds of its body and shadow while it stands, walks or sleeps
 * @param widest the width of its widest frame, apart from the signature clips, which are too rare to widen every picture
 * @param front its body at rest, facing the viewer
 */
public record Measurements(Extent standing, Extent common, int widest, Cutout front) {
    private static final List<Direction> SEEN =
            List.of(Direction.DOWN, Direction.DOWN_RIGHT, Direction.RIGHT, Direction.LEFT, Direction.DOWN_LEFT);

    public static Measurements of(Sprite sprite) {
        List<Cutout> standing = new ArrayList<>();
        List<Cutout> common = new ArrayList<>();
        int widest = 0;

        for (Clip clip : sprite.repertoire().clips().keySet()) {
            for (Direction facing : clip.facesAround() ? SEEN : List.of(Direction.DOWN)) {
                List<Frame> frames = sprite.frames(clip, facing);
                if (clip.facesAround()) {
                    standing.add(frames.get(0).body());
                    common.add(frames.get(0).shadow());
                }

                for (Frame frame : frames) {
                    widest = clip.isSignature()
                            ? widest
                            : Math.max(widest, frame.body().pixels().width());
                    if (clip.facesAround() || clip == Clip.SLEEP) {
                        common.add(frame.body());
                    }
                }
            }
        }
        Cutout front = sprite.standing().body();
        return new Measurements(Extent.of(standing), Extent.of(common), widest, front);
    }
}
