package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Face;
import bandmate.terminal.image.Pixels;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a whole sprite of art that has one view and a few clips. The clips that a pet needs and the art lacks are made from Idle. */
final class SpriteBuilder {
    private static final double SLEEP_SLOWDOWN = 4;
    private static final int PORTRAIT_SIDE = 64;

    private final Map<Clip, Animation> clips = new EnumMap<>(Clip.class);
    private final String name;

    SpriteBuilder(String name) {
        this.name = name;
    }

    /** The first that is given for a clip is kept. It has one row, or one for each direction. */
    SpriteBuilder with(Clip clip, Animation animation) {
        clips.putIfAbsent(clip, animation);
        Sprite.requireWithinLimit(clips.values(), name);
        return this;
    }

    /** A picture that has no walk of its own hops instead. It is never mirrored, since it may hold letters. */
    SpriteBuilder hopping() {
        Animation hop = hop(standing().body());
        return with(Clip.WALK, Animation.sideways(hop, hop));
    }

    private Frame standing() {
        return requireNonNull(clips.get(Clip.IDLE)).facing(Direction.DOWN).get(0);
    }

    /** If there is no Idle, the first frame of the first clip stands in. */
    Sprite build() {
        clips.putIfAbsent(Clip.IDLE, clips.values().iterator().next().firstFrame());
        Animation drawnIdle = requireNonNull(clips.get(Clip.IDLE));
        clips.computeIfAbsent(
                Clip.SLEEP,
                lacking -> clips.getOrDefault(
                        Clip.LAYING,
                        drawnIdle.delays().length > 1
                                ? drawnIdle.slowedBy(SLEEP_SLOWDOWN)
                                : drawnIdle.redrawn(frame -> squashed(frame, 0.85))));
        clips.putIfAbsent(Clip.HOP, hop(standing().body()));
        Stream.of(Clip.IDLE, Clip.SLEEP, Clip.SIT)
                .forEach(clip -> clips.computeIfPresent(clip, (same, animation) -> breathing(animation)));
        if (clips.containsKey(Clip.RUN)) {
            clips.putIfAbsent(Clip.WALK, clips.get(Clip.RUN).slowedBy(2));
        }
        if (clips.containsKey(Clip.WALK)) {
            clips.put(
                    Clip.ROTATE,
                    drawnIdle.rows().size() > 1 ? drawnIdle.firstFrame() : Animation.turn(direction -> standing()));
        }
        Pixels portrait = portraitOf(standing().body());
        Map<Face, Pixels> portraits = new EnumMap<>(Face.class);
        Stream.of(Face.values()).forEach(face -> portraits.put(face, portrait));
        return new Sprite(clips, 0, Set.of(), portraits);
    }

    /** A clip of one frame sinks and rises a little, so that it does not look frozen. */
    private static Animation breathing(Animation still) {
        return still.delays().length > 1
                ? still
                : new Animation(
                        new double[] {900, 700},
                        still.withRows(row -> List.of(row.get(0), squashed(row.get(0), 0.95)))
                                .rows());
    }

    private static Frame squashed(Frame frame, double share) {
        Cutout body = frame.body();
        int height = body.pixels().height();
        int lower = Math.max(1, Math.min(height - 1, (int) (height * share)));
        return new Frame(new Cutout(
                Pixels.generate(
                        body.pixels().width(),
                        lower,
                        (x, y) -> body.pixels().at(x, (2 * y + 1) * height / (2 * lower))),
                body.left(),
                body.bottom() - lower));
    }

    private static Animation hop(Cutout body) {
        int height = Math.max(2, body.pixels().height() / 6);
        List<Frame> frames = IntStream.of(0, height * 2 / 3, height, height * 2 / 3, 0)
                .mapToObj(lift -> new Frame(body.raised(lift)))
                .toList();
        return new Animation(new double[] {60, 70, 140, 70, 80}, List.of(frames));
    }

    /** A square from the top of the art, centred on its highest part, which is usually the head. */
    private static Pixels portraitOf(Cutout body) {
        Pixels art = body.pixels();
        int side = Math.max(1, Math.min(art.width(), art.height()));
        Cutout top = Cutout.trim(art.crop(0, 0, art.width(), Math.max(1, side / 3)), 0, 0);
        int left = Math.max(0, Math.min(art.width() - side, (top.left() + top.right() - side) / 2));
        Cutout small =
                Reducer.reduce(new Cutout(art.crop(left, 0, side, side), 0, 0), (double) PORTRAIT_SIDE / side, 0);
        return small.isEmpty() ? art.crop(0, 0, 1, 1) : small.pixels();
    }
}
