package bandmate.pet.model;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the simulation knows about a sprite: the timing of its clips, which always include Idle, and its frame width.
 * @param unfitForWork clips not to play at work, because they are drawn from behind or would suggest another state
 */
public record Repertoire(Map<Clip, Timing> clips, int idleFrameWidth, Set<Clip> unfitForWork) {
    public Optional<Clip> firstForWork(Clip... wanted) {
        return firstOf(
                Stream.of(wanted).filter(clip -> !unfitForWork.contains(clip)).toArray(Clip[]::new));
    }

    public boolean has(Clip clip) {
        return clips.containsKey(clip);
    }

    public Timing timing(Clip clip) {
        return requireNonNull(clips.get(clip));
    }

    public Optional<Clip> firstOf(Clip... wanted) {
        for (Clip clip : wanted) {
            if (has(clip)) {
                return Optional.of(clip);
            }
        }
        return Optional.empty();
    }

    /**
     * Whether the sprite can be drawn walking and turning sideways.
     */
    public boolean walks() {
        return has(Clip.WALK) && timing(Clip.WALK).directional();
    }

    public boolean runs() {
        return has(Clip.RUN) && timing(Clip.RUN).directional();
    }

    public boolean looksAround() {
        return walks() && timing(Clip.IDLE).directional();
    }
}
