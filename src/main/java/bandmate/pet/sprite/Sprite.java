package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Face;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Timing;
import bandmate.terminal.image.Pixels;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A pet's art, whatever format it came in. */
public final class Sprite {
    private static final int MAX_PIXELS = 8_000_000;

    private final Map<Clip, Animation> animations;
    private final Repertoire repertoire;
    private final Map<Face, Pixels> portraits;

    Sprite(Map<Clip, Animation> animations, int idleFrameWidth, Set<Clip> unfitForWork, Map<Face, Pixels> portraits) {
        this.animations = animations;
        this.portraits = portraits;
        Map<Clip, Timing> timings = new EnumMap<>(Clip.class);
        for (Map.Entry<Clip, Animation> clip : animations.entrySet()) {
            timings.put(clip.getKey(), clip.getValue().timing());
        }
        this.repertoire = new Repertoire(timings, idleFrameWidth, unfitForWork);
    }

    /** A reader calls it as it adds each clip, so that too much art is refused before it has all been decoded. */
    static void requireWithinLimit(Collection<Animation> clips, String name) {
        requireWithinLimit(clips.stream().mapToLong(Animation::pixels).sum(), name);
    }

    static void requireWithinLimit(long pixels, String name) {
        if (pixels > MAX_PIXELS) {
            throw new Problem(
                    name + " has over the limit of " + MAX_PIXELS / 1_000_000 + " million drawn pixels in all");
        }
    }

    /**
     * The clips that this sprite has. A sprite with Walk also has Rotate, as one frame for each direction.
     */
    public Repertoire repertoire() {
        return repertoire;
    }

    /**
     * The clip must be in the sprite's {@link #repertoire}.
     */
    public List<Frame> frames(Clip clip, Direction facing) {
        return requireNonNull(animations.get(clip)).facing(facing);
    }

    Map<Clip, Animation> animations() {
        return animations;
    }

    /**
     * Returns a copy with every drawing transformed, and its body points estimated again.
     */
    public Sprite redrawn(UnaryOperator<Cutout> change) {
        Map<Frame, Frame> changed = new HashMap<>();
        UnaryOperator<Frame> redraw = frame -> changed.computeIfAbsent(frame, fresh -> {
            Cutout body = change.apply(fresh.body());
            return new Frame(body, change.apply(fresh.shadow()), BodyPoints.estimated(body));
        });
        Map<Clip, Animation> clips = new EnumMap<>(Clip.class);
        animations.forEach((clip, animation) -> clips.put(clip, animation.redrawn(redraw)));
        return new Sprite(clips, repertoire.idleFrameWidth(), repertoire.unfitForWork(), portraits);
    }

    public Optional<Pixels> portrait(Face face) {
        return Optional.ofNullable(portraits.get(face));
    }

    /**
     * The first Idle frame, facing the viewer.
     */
    public Frame standing() {
        return frames(Clip.IDLE, Direction.DOWN).get(0);
    }

    /** Whether it rests at three quarters, with its face to the right. */
    public boolean restsTurned() {
        Cutout front = standing().body();
        return front.equals(frames(Clip.IDLE, Direction.DOWN_RIGHT).get(0).body())
                && !front.equals(frames(Clip.IDLE, Direction.DOWN_LEFT).get(0).body());
    }

    /** Whether its walk is drawn from the front too, and not only from the sides. */
    public boolean walksTowardViewer() {
        return repertoire.walks()
                && Stream.of(Direction.DOWN, Direction.DOWN_RIGHT, Direction.RIGHT)
                                .map(view -> frames(Clip.WALK, view).get(0).body())
                                .distinct()
                                .count()
                        == 3;
    }
}
