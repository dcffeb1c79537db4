package bandmate.behaviour;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What behaviour knows of a sprite: the timing of the clips it has, which include Idle, and its frame's width.
 *
 * @param unfitForWork clips that are drawn from behind, or that would say something else
 */
public record Repertoire(Map<Clip, Timing> clips, int idleFrameWidth, Set<Clip> unfitForWork) {
    Optional<Clip> firstForWork(Clip... wanted) {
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

    /** Whether it can be drawn walking and turning sideways. */
    public boolean walks() {
        return has(Clip.WALK) && timing(Clip.WALK).directional();
    }

    boolean looksAround() {
        return walks() && timing(Clip.IDLE).directional();
    }
}
