package bandmate.band.runtime;

import bandmate.terminal.pane.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whether the user has looked at a pane since a given time. The focus alone proves nothing, since they may have
 * walked away: they must also have come to the pane, typed in it or left it.
 */
final class Visits {
    /** A pane that the focus only passes through has not been read. */
    private static final Duration SHORTEST = Duration.ofSeconds(1);

    /** {@code lastSign} is when the user came to the pane or last typed. */
    private record Visit(String pane, Instant began, Instant lastSign) {
        boolean hasLasted(Instant now) {
            return !now.isBefore(began.plus(SHORTEST));
        }
    }

    private Optional<Map<String, Visit>> byViewer = Optional.empty();

    /** Returns the panes that the user has just left. A viewer that has gone has left none: its connection may have dropped. */
    Set<String> update(List<Viewer> viewers, Instant now) {
        Map<String, Visit> latest = new HashMap<>();
        Set<String> left = new HashSet<>();
        for (Viewer viewer : viewers) {
            Visit before = byViewer.orElse(Map.of()).get(viewer.id());
            if (before != null && before.pane().equals(viewer.pane())) {
                latest.put(
                        viewer.id(),
                        new Visit(viewer.pane(), before.began(), later(before.lastSign(), viewer.lastInput())));
            } else {
                // The first report says where the focus already was, and not that the user has just come.
                latest.put(viewer.id(), new Visit(viewer.pane(), now, byViewer.isPresent() ? now : viewer.lastInput()));
                if (before != null && before.hasLasted(now)) {
                    left.add(before.pane());
                }
            }
        }
        byViewer = Optional.of(latest);
        return left;
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    boolean hasFocus(String pane) {
        return !visitsTo(pane).isEmpty();
    }

    /** Input and outcomes are timed only to the second, so a sign within the outcome's own second does not count. */
    boolean hasLookedSince(String pane, Instant since, Instant now) {
        return visitsTo(pane).stream()
                .anyMatch(visit -> visit.hasLasted(now) && visit.lastSign().getEpochSecond() > since.getEpochSecond());
    }

    private List<Visit> visitsTo(String pane) {
        return byViewer.orElse(Map.of()).values().stream()
                .filter(visit -> !pane.isEmpty() && visit.pane().equals(pane))
                .toList();
    }
}
