package bandmate.session;

import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One line of the inbox, as hooks/report.sh also writes it. A string that is not known is empty, and a number 0.
 *
 * @param process the agent's process id
 * @param pane the tmux server's process id and the agent's pane, such as {@code 812%3}
 * @param subagent the subagent that the event is about
 * @param tool only a tool's name, never its text
 * @param relay the process id of the stream whose host sent the event
 * @param firstHand whether that host knows the agent's state for certain, which outranks the hooks
 * @param sentAt milliseconds since 1970, which a hook cannot tell without starting a program
 */
public record Event(
        String session,
        long process,
        String pane,
        String subagent,
        String tool,
        String transcript,
        long relay,
        boolean firstHand,
        long sentAt,
        Kind kind) {
    private static final int FIELDS = 10;

    /** An event that comes from us and not from a hook. */
    public static Event of(Kind kind, String session, String pane, long relay, boolean firstHand) {
        return new Event(session, 0, pane, "", "", "", relay, firstHand, System.currentTimeMillis(), kind);
    }

    boolean isFromHook() {
        return sentAt == 0;
    }

    /** The kind comes last, so that a line that was cut short is never taken for an event. */
    static Optional<Event> parse(String line) {
        String[] field = line.split("\t", -1);
        if (field.length != FIELDS) {
            return Optional.empty();
        }
        return Words.find(Kind.class, field[9])
                .map(kind -> new Event(
                        field[0],
                        number(field[1]),
                        field[2],
                        field[3],
                        field[4],
                        field[5],
                        number(field[6]),
                        Boolean.parseBoolean(field[7]),
                        number(field[8]),
                        kind));
    }

    private static long number(String field) {
        try {
            return field.isEmpty() ? 0 : Long.parseLong(field);
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    /** It begins with a line break too, which parts it from any half-written line before it. */
    String line() {
        return Stream.of(session, process, pane, subagent, tool, transcript, relay, firstHand, sentAt, Words.of(kind))
                .map(field -> PlainText.of(field.toString()))
                .collect(Collectors.joining("\t", "\n", "\n"));
    }
}
