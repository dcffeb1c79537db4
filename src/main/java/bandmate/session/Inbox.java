package bandmate.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/**
 * The log that hooks append to, in a folder that only the user can enter. When it is full, its writer moves it aside
 * and starts another, so two files of 128 kB are all that it ever takes.
 */
public final class Inbox {
    static final int MOST_BYTES = 128 << 10;

    private final Path folder;
    private final Path log;
    private final Path previousLog;

    public Inbox(Path folder) {
        this.folder = folder;
        this.log = folder.resolve("events");
        this.previousLog = folder.resolve("events.old");
    }

    Path log() {
        return log;
    }

    Path previousLog() {
        return previousLog;
    }

    public Roster roster() {
        return new Roster(folder.resolve("pets"));
    }

    public void create() {
        try {
            Files.createDirectories(folder.resolve("pets"));
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw new Problem("cannot make the inbox in " + folder, e);
        }
    }

    /** Appends the event, and wakes the other pets to read it. */
    public void send(Event event) {
        create();
        byte[] line = event.line().getBytes(UTF_8);
        try {
            if (log.toFile().length() + line.length > MOST_BYTES) {
                log.toFile().renameTo(previousLog.toFile());
            }
            try (FileChannel file = FileChannel.open(
                    log,
                    Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))) {
                file.write(ByteBuffer.wrap(line));
            }
        } catch (IOException e) {
            throw new Problem("cannot write to " + log, e);
        }
        roster().wakeOthers();
    }

    /** When the log was last written, if ever. */
    public Optional<Instant> lastWritten() {
        long millis = log.toFile().lastModified();
        return millis == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
    }

    /** Starts with all that the inbox still holds. */
    public InboxReader reader() {
        return new InboxReader(this);
    }
}
