package bandmate.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Timing;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A pet's art, whatever format it came in. */
public final class Sprite {
    private final Map<Clip, Animation> animations;
    private final Repertoire repertoire;
    private final Map<Emotion, Pixels> portraits;

    Sprite(
            Map<Clip, Animation> animations,
            int idleFrameWidth,
            Set<Clip> unfitForWork,
            Map<Emotion, Pixels> portraits) {
        this.animations = animations;
        this.portraits = portraits;
        Map<Clip, Timing> timings = new EnumMap<>(Clip.class);
        for (Map.Entry<Clip, Animation> clip : animations.entrySet()) {
            timings.put(clip.getKey(), clip.getValue().timing());
        }
        this.repertoire = new Repertoire(timings, idleFrameWidth, unfitForWork);
    }

    /** A sprite that walks has Rotate too, as one frame for each direction. */
    public Repertoire repertoire() {
        return repertoire;
    }

    /** The frames of a clip in its repertoire. */
    public List<Frame> frames(Clip clip, Direction facing) {
        return requireNonNull(animations.get(clip)).facing(facing);
    }

    public Optional<Pixels> portrait(Emotion emotion) {
        return Optional.ofNullable(portraits.get(emotion));
    }
}
