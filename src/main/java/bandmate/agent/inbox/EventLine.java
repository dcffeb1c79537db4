package bandmate.agent.inbox;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.base.process.ProcessId;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An event as a line of a log, as hooks/inbox.sh also writes it. The kind comes last, so that a line that was cut short
 * is never taken for an event.
 */
final class EventLine {
    private static final int FIELDS = 13;

    private EventLine() {}

    /** It begins with a line break too, which separates it from any half-written line before it. */
    static String of(Event event) {
        Origin origin = event.origin();
        return Stream.of(
                        Words.of(event.source()),
                        event.id(),
                        event.at().toEpochMilli(),
                        origin.session(),
                        origin.program(),
                        origin.process().pid(),
                        origin.process().startTicks(),
                        origin.pane(),
                        origin.folder(),
                        origin.transcript(),
                        event.subagent(),
                        event.detail(),
                        Words.of(event.kind()))
                .map(field -> PlainText.of(field.toString()))
                .collect(Collectors.joining("\t", "\n", "\n"));
    }

    /** {@code written} is when the log was last written, which is no earlier than the line was. */
    static Optional<Event> parse(String line, Instant written) {
        String[] field = line.split("\t", -1);
        Optional<EventKind> kind = Words.find(EventKind.class, field[field.length - 1]);
        Optional<Event.Source> source = Words.find(Event.Source.class, field[0]);
        if (kind.isEmpty() || source.isEmpty() || field.length != FIELDS) {
            return Optional.empty();
        }
        // A hook writes the start as TICKS/NAMESPACE. Containers later turns the namespace into a machine.
        int slash = field[6].indexOf('/');
        String namespace = slash < 0 ? "" : field[6].substring(slash + 1);
        ProcessId process =
                new ProcessId(number(field[5]), number(slash < 0 ? field[6] : field[6].substring(0, slash)));
        Origin origin = new Origin(field[3], field[4], namespace, process, field[7], field[8], field[9]);
        Instant at = timeOf(number(field[2]), source.get(), written);
        return Optional.of(new Event(kind.get(), field[1], at, source.get(), origin, field[10], field[11]));
    }

    /** A hook gives the second at best, and for a tool's call no time at all, since that would cost it a program. */
    private static Instant timeOf(long millis, Event.Source source, Instant written) {
        if (millis <= 0) {
            return written;
        }
        long leeway = source == Event.Source.HOOK ? 999 : 0;
        return Instant.ofEpochMilli(Math.max(millis, Math.min(millis + leeway, written.toEpochMilli())));
    }

    private static long number(String field) {
        try {
            return field.isEmpty() ? 0 : Long.parseLong(field);
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
