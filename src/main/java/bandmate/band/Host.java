package bandmate.band;

import bandmate.picture.Scene;
import bandmate.picture.Viewport;
import java.util.Optional;

/** A place where the band is shown. Every method is called on the loop's thread. */
public interface Host {
    void open(Band band);

    /** Empty while nobody can see the band. */
    Optional<Viewport> viewport();

    void show(Scene scene);

    /** Gives the user a line of plain text. Returns false if there is nowhere but the caption to put it. */
    boolean tell(String message);

    void ringBell();

    /** Whether this is the band that speaks for its session, and so counts its turns and raises its alerts. */
    default boolean isInCharge() {
        return true;
    }

    /** The settings or the other pets may have changed. */
    default void reconsider() {}

    /** Leaves the place as it was found. */
    void close();
}
