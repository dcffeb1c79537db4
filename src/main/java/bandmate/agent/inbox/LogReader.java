package bandmate.agent.inbox;

import static java.util.Objects.requireNonNull;

import bandmate.agent.model.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Follows one session's log from segment to segment. */
final class LogReader {
    /** By the file's identity, since a log that is removed starts again under the same names. */
    private final Map<Object, LogTail> tails = new LinkedHashMap<>();

    private int lastSegment;

    /** Whether the summary covers a segment that we never opened. The whole log must then be read again, by a new reader. */
    boolean isBehind(Log log) {
        return log.summarized() > lastSegment;
    }

    /** Returns false if a file was summarized before we could open it. */
    boolean read(Log log, Consumer<Event> listener) {
        if (isBehind(log)) {
            try (LogTail summary = new LogTail()) {
                attributesOf(log.summary()).ifPresent(file -> summary.read(log.summary(), file, listener));
                if (wasRemovedUnread(log.summary(), summary)) {
                    return false;
                }
            }
            lastSegment = log.summarized();
        }
        Map<Integer, BasicFileAttributes> files = new HashMap<>();
        log.segments().forEach(number -> attributesOf(log.segment(number)).ifPresent(file -> files.put(number, file)));
        finishRemoved(files.values().stream().map(BasicFileAttributes::fileKey).toList(), listener);

        for (int number : log.segments()) {
            BasicFileAttributes file = files.get(number);
            LogTail tail = file == null ? new LogTail() : tails.computeIfAbsent(file.fileKey(), key -> new LogTail());
            if (file != null) {
                tail.read(log.segment(number), file, listener);
            }
            if (wasRemovedUnread(log.segment(number), tail)) {
                return false;
            }
            lastSegment = number;
        }
        return true;
    }

    private static boolean wasRemovedUnread(Path file, LogTail tail) {
        return !tail.isOpen() && !file.toFile().exists();
    }

    /** Reads the rest of every file but these, and closes it. */
    void finishRemoved(List<Object> present, Consumer<Event> listener) {
        for (Object key : List.copyOf(tails.keySet())) {
            if (!present.contains(key)) {
                requireNonNull(tails.remove(key)).finish(listener);
            }
        }
    }

    private static Optional<BasicFileAttributes> attributesOf(Path file) {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class))
                    .filter(BasicFileAttributes::isRegularFile);
        } catch (IOException justRemoved) {
            return Optional.empty();
        }
    }

    void close() {
        tails.values().forEach(LogTail::close);
    }
}
