package bandmate.agent.inbox;

import static java.util.Objects.requireNonNull;

import bandmate.agent.model.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Follows all the logs of the inbox. */
public final class InboxReader implements AutoCloseable {
    /** A hook may summarize a log while we read it. */
    private static final int MOST_ATTEMPTS = 3;

    private final Inbox inbox;
    private final Containers containers;
    private final Map<String, LogReader> readers = new HashMap<>();

    InboxReader(Inbox inbox) {
        this.inbox = inbox;
        this.containers = new Containers(inbox.claims());
    }

    /** For a caller that takes a summary's events like any others. */
    public void drain(Consumer<Event> listener) {
        drain(listener, events -> events.forEach(listener));
    }

    /**
     * Hands over each event written since the last call. A file that cannot be read is tried again at the next.
     *
     * @param onWholeLog gets all the events of a log of which some were summarized before we read them
     */
    public void drain(Consumer<Event> onEvent, Consumer<List<Event>> onWholeLog) {
        inbox.requireOwn();
        containers.forgetProcesses();
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            if (readLogs(event -> onEvent.accept(containers.translate(event)), onWholeLog)) {
                return;
            }
        }
    }

    /** Returns whether it has read all that there is. */
    private boolean readLogs(Consumer<Event> onEvent, Consumer<List<Event>> onWholeLog) {
        Map<String, Log> logs = inbox.logs();
        for (String name : List.copyOf(readers.keySet())) {
            if (!logs.containsKey(name)) {
                requireNonNull(readers.remove(name)).finishRemoved(List.of(), onEvent);
                containers.forgetLog(name);
            }
        }
        boolean isComplete = true;
        for (Log log : logs.values()) {
            LogReader reader = readers.computeIfAbsent(log.name(), name -> new LogReader());
            isComplete &= reader.isBehind(log) ? readAgain(log, onWholeLog) : reader.read(log, onEvent);
        }
        return isComplete;
    }

    private boolean readAgain(Log log, Consumer<List<Event>> onWholeLog) {
        LogReader reader = new LogReader();
        List<Event> events = new ArrayList<>();
        if (!reader.read(log, event -> events.add(containers.translate(event)))) {
            reader.close();
            return false;
        }
        requireNonNull(readers.put(log.name(), reader)).close();
        onWholeLog.accept(events);
        return true;
    }

    @Override
    public void close() {
        readers.values().forEach(LogReader::close);
        readers.clear();
    }
}
