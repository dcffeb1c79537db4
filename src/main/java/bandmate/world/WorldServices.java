package bandmate.world;

import bandmate.Problem;
import bandmate.config.LiveSettings;
import bandmate.store.PetSaver;
import java.time.InstantSource;

/** What the creatures need from outside. */
public record WorldServices(
        LiveSettings settings,
        PetLoader loader,
        PetSaver saver,
        PetTime time,
        InstantSource wallClock,
        Listener listener) {

    /** Where the user is told how a change of pet goes. */
    public interface Listener {
        void progress(String text);

        void tell(String message);

        default void report(Problem problem) {
            tell(String.valueOf(problem.getMessage()));
        }
    }
}
