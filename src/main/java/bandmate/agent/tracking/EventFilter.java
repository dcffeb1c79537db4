package bandmate.agent.tracking;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.base.Ages;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Cleans up one session's events: it drops duplicates, and reads {@code failed} and then {@code idle} as a failed turn. */
final class EventFilter {
    /** The same event from a hook and from a host, this close together, happened once. */
    private static final Duration DUPLICATE_WINDOW = Duration.ofSeconds(2);

    private final Map<EventKind, Event> unpaired = new EnumMap<>(EventKind.class);
    private Optional<Event> lastOfMainAgent = Optional.empty();

    /** Empty for a duplicate. */
    Optional<Event> apply(Event event) {
        if (isDuplicate(event)) {
            return Optional.empty();
        } else if (!event.subagent().isEmpty() || event.kind() == EventKind.SUBAGENTS) {
            return Optional.of(event);
        }
        boolean endsInError = event.kind() == EventKind.IDLE
                && lastOfMainAgent
                        .filter(last ->
                                last.kind() == EventKind.FAILED && last.tool().isEmpty())
                        .isPresent();
        lastOfMainAgent = Optional.of(event);
        return endsInError ? Optional.of(event.withKind(EventKind.TURN_FAILED)) : lastOfMainAgent;
    }

    private boolean isDuplicate(Event event) {
        if (event.kind() == EventKind.PROMPT) {
            unpaired.remove(EventKind.DONE);
        }
        if (event.kind() != EventKind.START && event.kind() != EventKind.DONE) {
            return false;
        }
        Event before = unpaired.remove(event.kind());
        boolean duplicate = before != null
                && before.isFromHook() != event.isFromHook()
                && Ages.isUnder(DUPLICATE_WINDOW, before.at(), event.at());
        if (!duplicate) {
            unpaired.put(event.kind(), event);
        }
        return duplicate;
    }
}
