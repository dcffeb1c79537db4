package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.base.process.ProcessId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxTest {
    private static final Instant NOW = Instant.ofEpochMilli(1_900_000_000_123L);

    private final List<Event> heard = new ArrayList<>();
    private Path folder;
    private Inbox inbox;

    @BeforeEach
    void locate(@TempDir Path scratch) {
        folder = scratch;
        inbox = new Inbox(scratch);
    }

    private Event send(EventKind kind, String session) {
        Event event = Event.of(kind, Event.Source.COMMAND, Origin.of(session, ProcessId.NONE, "1%2", "/web"), NOW);
        inbox.send(event);
        return event;
    }

    @Test
    void eventsComeBackWholeAndInOrderAcrossSegments() {
        List<Event> sent =
                Stream.generate(() -> send(EventKind.WORKING, "a")).limit(2_500).toList();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(heard::add);
            reader.drain(heard::add);
        }

        assertThat(folder.resolve("agents/a.100001")).exists();
        assertThat(heard).isEqualTo(sent);
    }

    @Test
    void aLogThatCouldNotBeOpenedIsTriedAgain() throws IOException {
        Event sent = send(EventKind.WAITING, "a");
        Path log = folder.resolve("agents/a.100000");
        BasicFileAttributes attributes = Files.readAttributes(log, BasicFileAttributes.class);
        LogTail tail = new LogTail();

        tail.read(folder.resolve("not there"), attributes, heard::add);
        tail.read(log, attributes, heard::add);
        tail.close();
        assertThat(heard).containsExactly(sent);
    }

    @Test
    void aReaderOutlivesTheRemovalOfTheWholeFolder(@TempDir Path bin) throws IOException {
        try (InboxReader reader = inbox.reader()) {
            Event first = send(EventKind.PROMPT, "a");
            reader.drain(heard::add);
            Event second = send(EventKind.WAITING, "a");
            Files.move(folder.resolve("agents"), bin.resolve("agents"));
            Event third = send(EventKind.DONE, "a");
            reader.drain(heard::add);

            assertThat(heard).containsExactly(first, second, third);
        }
    }

    @Test
    void tidyingRemovesOnlyTheOldLogsOfSessionsThatAreOver() {
        send(EventKind.WAITING, "open");
        send(EventKind.END, "over");
        inbox.tidy(Set.of("open"), Instant.now());
        assertThat(folder.resolve("agents").toFile().list()).hasSize(2);

        inbox.tidy(Set.of("open"), Instant.now().plus(Duration.ofHours(2)));
        assertThat(folder.resolve("agents").toFile().list()).containsExactly("open.100000");
    }

    @Test
    void aContainersSessionIsForgottenWithItsLog() throws IOException {
        Path log = Files.createDirectories(folder.resolve("agents")).resolve("a.100000");
        String line = "hook\t%s\t" + NOW.toEpochMilli() + "\ta\tclaude\t7\t%s\t\t/web\t\t\t\tprompt\n";
        try (InboxReader reader = inbox.reader()) {
            Files.writeString(log, line.formatted(1, "/elsewhere.1") + line.formatted(2, ""));
            reader.drain(heard::add);
            Files.delete(log);
            reader.drain(heard::add);
            Files.writeString(log, line.formatted(3, ""));
            reader.drain(heard::add);
        }

        assertThat(heard).map(event -> event.origin().machine()).containsExactly("container", "container", "");
    }
}
