package bandmate.agent.tracking;

import bandmate.agent.model.Event;
import bandmate.base.Ages;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Detects that a tool was allowed, for an agent that does not say so: it has started a process since the dialog opened. */
final class ToolStartDetector {
    /** A hook or a status line is a child too, but does not last this long. */
    private static final Duration LASTING = Duration.ofMillis(400);

    /** How much earlier than its real start the system may say that a process started. */
    private static final Duration START_ERROR = Duration.ofSeconds(1);

    private final Map<Long, Instant> runningSince = new HashMap<>();
    private final Set<Long> fromBefore = new HashSet<>();
    private String watched = "";

    boolean hasStartedSince(Event dialog, Map<Long, Instant> children, Instant now) {
        if (!dialog.id().equals(watched)) {
            watched = dialog.id();
            fromBefore.clear();
            children.forEach((child, start) -> classifyAtFirstPoll(child, start, dialog, now));
        }
        children.keySet().forEach(child -> runningSince.putIfAbsent(child, now));
        runningSince.keySet().removeIf(child -> !children.containsKey(child) || fromBefore.contains(child));
        return runningSince.values().stream().anyMatch(since -> !Ages.isUnder(LASTING, since, now));
    }

    /** A command such as {@code status} polls only once, so it has to go by the child's age. */
    private void classifyAtFirstPoll(long child, Instant start, Event dialog, Instant now) {
        if (!start.isAfter(dialog.at())) {
            fromBefore.add(child);
        } else if (start.plus(START_ERROR).isBefore(now)) {
            runningSince.put(child, start.plus(START_ERROR));
        }
    }
}
