package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.terminal.image.Pixels;
import java.util.List;

/**
 * A ground point for art that marks none: under the middle of the standing pet, level with its lowest pixel.
 */
record GroundPoint(int groundX, int groundY) {
    static GroundPoint under(List<Pixels> stills, String name) {
        List<Cutout> drawn = stills.stream()
                .map(still -> Cutout.trim(still, 0, 0))
                .filter(cutout -> !cutout.isEmpty())
                .toList();
        if (drawn.isEmpty()) {
            throw new Problem(name + " is blank");
        }
        Cutout first = drawn.get(0);
        return new GroundPoint(
                (first.left() + first.right()) / 2,
                drawn.stream().mapToInt(Cutout::bottom).max().orElseThrow());
    }

    static List<Frame> onCommonGround(List<Pixels> stills, String name) {
        return stills.stream().map(under(stills, name)::frame).toList();
    }

    Frame frame(Pixels still) {
        return new Frame(Cutout.trim(still, groundX, groundY));
    }
}
