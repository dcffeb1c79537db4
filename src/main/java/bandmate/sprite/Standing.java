package bandmate.sprite;

import bandmate.Problem;
import java.util.List;

/** Gives a ground point to art that has none: under the middle of the standing pet, level with its lowest pixel. */
record Standing(int groundX, int groundY) {
    static Standing under(List<Pixels> stills, String name) {
        List<Cutout> drawn = stills.stream()
                .map(still -> Cutout.trim(still, 0, 0))
                .filter(cutout -> !cutout.isEmpty())
                .toList();
        if (drawn.isEmpty()) {
            throw new Problem(name + " is blank");
        }
        Cutout first = drawn.get(0);
        return new Standing(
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
