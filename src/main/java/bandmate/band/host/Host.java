package bandmate.band.host;

import bandmate.settings.Settings;
import java.util.List;

/** A place where the band is shown. It turns its input into messages, and knows nothing of the loop but a {@link Wakeup} to ring when there is some. */
public interface Host {
    void open();

    /** What has happened since the last call. It never waits. */
    List<Message> poll(Settings settings);

    /** Shows a view that was laid out for the capabilities of the last poll. */
    void show(View view);

    /** Leaves the place as it was found. */
    void close();
}
