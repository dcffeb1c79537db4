package bandmate.behaviour;

import java.util.Optional;

/** The pet just after a change, at a time in milliseconds of its own clock. It has a task while the agent works. */
public record Moment(
        long millis, State state, Clip clip, int column, Activity activity, Emotion emotion, Optional<Task> task) {
    boolean differsFrom(Moment other) {
        return state != other.state
                || clip != other.clip
                || activity != other.activity
                || emotion != other.emotion
                || !task.equals(other.task);
    }
}
