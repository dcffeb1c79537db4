package bandmate.agent;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The last resort for telling that a permission was given: the agent has started a process. */
final class ToolWatch {
    /** A hook or a status line is a child too, but does not last this long. */
    private static final Duration LASTING = Duration.ofMillis(400);

    private final Map<Long, Instant> firstSeen = new HashMap<>();
    private final Set<Long> fromBefore = new HashSet<>();
    private String watched = "";

    boolean hasStartedSince(Event dialog, Map<Long, Instant> children, Instant now) {
        if (!dialog.id().equals(watched)) {
            watched = dialog.id();
            fromBefore.clear();
            children.keySet().stream()
                    .filter(child -> !requireNonNull(children.get(child)).isAfter(dialog.at()))
                    .forEach(fromBefore::add);
        }
        children.keySet().forEach(child -> firstSeen.putIfAbsent(child, now));
        firstSeen.keySet().removeIf(child -> !children.containsKey(child) || fromBefore.contains(child));
        return firstSeen.values().stream().anyMatch(seen -> !Ages.isUnder(LASTING, seen, now));
    }
}
