package bandmate.agent.inbox;

import static java.util.Objects.requireNonNull;

import bandmate.agent.Event;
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

/** Follows all the logs of the inbox. */
public final class InboxReader implements AutoCloseable {
    private final Inbox inbox;
    private final Containers containers;

    /** By the file's identity and not its name, which the first release changes. */
    private final Map<Object, LogTail> tails = new LinkedHashMap<>();

    /** Only the first call needs them: after it, we have read each segment before it is summarized. */
    private boolean hasReadSummaries;

    InboxReader(Inbox inbox) {
        this.inbox = inbox;
        this.containers = new Containers(inbox.claims());
    }

    /** Hands over each event written since the last call. A file that cannot be read is tried again at the next. */
    public void drain(Consumer<Event> listener) {
        containers.forgetProcesses();
        readNewLines(event -> listener.accept(containers.translate(event)));
    }

    private void readNewLines(Consumer<Event> listener) {
        if (!hasReadSummaries) {
            hasReadSummaries = true;
            inbox.summaries().forEach(summary -> readWhole(summary, listener));
        }
        Map<Object, Path> paths = new LinkedHashMap<>();
        Map<Object, BasicFileAttributes> found = new HashMap<>();
        for (Path file : inbox.files()) {
            attributesOf(file).ifPresent(attributes -> {
                paths.put(attributes.fileKey(), file);
                found.put(attributes.fileKey(), attributes);
            });
        }
        for (Object key : List.copyOf(tails.keySet())) {
            if (!paths.containsKey(key)) {
                requireNonNull(tails.remove(key)).finish(listener);
            }
        }
        paths.forEach((key, file) -> tails.computeIfAbsent(key, fresh -> new LogTail())
                .read(file, requireNonNull(found.get(key)), listener));
    }

    private static void readWhole(Path file, Consumer<Event> listener) {
        LogTail tail = new LogTail();
        attributesOf(file).ifPresent(attributes -> tail.read(file, attributes, listener));
        tail.close();
    }

    private static Optional<BasicFileAttributes> attributesOf(Path file) {
        try {
            return file.toFile().isFile()
                    ? Optional.of(Files.readAttributes(file, BasicFileAttributes.class))
                    : Optional.empty();
        } catch (IOException justRemoved) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        tails.values().forEach(LogTail::close);
        tails.clear();
    }
}
