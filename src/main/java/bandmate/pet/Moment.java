package bandmate.pet;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Task;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import java.util.Optional;

/**
 * The pet's state just after a change. {@code millis} is on the pet's clock. {@code task} is present while the agent works.
 */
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
