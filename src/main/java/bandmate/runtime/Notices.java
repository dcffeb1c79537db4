package bandmate.runtime;

import bandmate.Problem;
import bandmate.text.PlainText;
import bandmate.world.Adoption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Messages for the user. Those that the host has no place for stand in the caption for a while. */
final class Notices implements Adoption.Listener {
    private static final Duration SHOWN_FOR = Duration.ofSeconds(12);

    private final List<String> untold = new ArrayList<>();
    private String progress = "";
    private String passing = "";
    private Duration passingUntil = Duration.ZERO;

    @Override
    public void tell(String message) {
        untold.add(PlainText.of(message));
    }

    void report(Problem problem) {
        tell(String.valueOf(problem.getMessage()));
    }

    /** Stays in the caption until it is replaced. */
    @Override
    public void progress(String text) {
        progress = text;
    }

    /** Returns the lines that the host is to print. */
    List<String> deliver(boolean hostPrints, Duration now) {
        List<String> lines = List.copyOf(untold);
        untold.clear();
        if (!hostPrints && !lines.isEmpty()) {
            passing = lines.get(lines.size() - 1);
            passingUntil = now.plus(SHOWN_FOR);
        }
        return hostPrints ? lines : List.of();
    }

    String inCaption(Duration now) {
        return now.compareTo(passingUntil) < 0 ? passing : progress;
    }
}
