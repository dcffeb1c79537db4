package bandmate.behaviour;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;

/** What behaviour knows of a sprite: the timing of the clips it has, which include Idle, and its frame's width. */
public record Repertoire(Map<Clip, Timing> clips, int idleFrameWidth) {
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
