package bandmate.band.world;

import java.time.LocalTime;

/** The creatures' clock, which may run faster than ours. */
public interface PetTime {
    /** Milliseconds since the band began. */
    long millis();

    LocalTime timeOfDay(long millis);
}
