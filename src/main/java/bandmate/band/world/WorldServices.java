package bandmate.band.world;

import bandmate.base.Problem;
import bandmate.settings.LiveSettings;
import java.time.InstantSource;

/** What the creatures need from outside. */
public record WorldServices(
        LiveStore store, PetLoader loader, PetSaver saver, PetTime time, InstantSource wallClock, Listener listener) {
    public LiveSettings settings() {
        return store.settings();
    }

    /** Tells the user of downloads and failures. */
    public interface Listener {
        void progress(String text);

        void tell(String message);

        default void report(Problem problem) {
            tell(String.valueOf(problem.getMessage()));
        }
    }
}
