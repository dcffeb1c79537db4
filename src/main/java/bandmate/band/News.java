package bandmate.band;

import bandmate.Problem;
import bandmate.text.PlainText;
import java.util.ArrayDeque;
import java.util.Deque;

/** Messages for the user. Those that the host has no place for stand in the caption for a while. */
final class News {
    private static final long SHOWN_MILLIS = 12_000;

    private final PetClock clock;
    private final Deque<String> untold = new ArrayDeque<>();
    private String progress = "";
    private String passing = "";
    private long passingUntil;

    News(PetClock clock) {
        this.clock = clock;
    }

    void tell(String message) {
        untold.add(PlainText.of(message));
    }

    void report(Problem problem) {
        tell(String.valueOf(problem.getMessage()));
    }

    /** Stays in the caption until it is replaced. */
    void progress(String text) {
        progress = text;
    }

    void deliverTo(Host host) {
        while (!untold.isEmpty()) {
            String message = untold.remove();
            if (!host.tell(message)) {
                passing = message;
                passingUntil = clock.realNow() + SHOWN_MILLIS;
            }
        }
    }

    String note() {
        return clock.realNow() < passingUntil ? passing : progress;
    }
}
