package bandmate.agent.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.model.Event;
import bandmate.base.Problem;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The folder in which hooks append to each session's {@link Log}. Only the user can enter it. hooks/inbox.sh keeps the same rules. */
public final class Inbox {
    static final int SEGMENT_BYTES = 128 << 10;

    /** Hooks keep fewer, and summarize the rest. This bounds a log that no hook writes to. */
    private static final int MOST_SEGMENTS = 16;

    private static final int MOST_FILES = 128;
    private static final Duration KEPT_WHEN_OVER = Duration.ofHours(1);

    /** Ends the name of an empty file that a hook leaves beside a log that it could not write to, until its next event. */
    private static final String LOST = ".lost";

    private final Path folder;
    private final Path logs;

    public Inbox(Path folder) {
        this.folder = folder;
        this.logs = folder.resolve("agents");
    }

    public Path folder() {
        return folder;
    }

    public Roster roster() {
        return new Roster(folder.resolve("pets"));
    }

    public Claims claims() {
        return new Claims(folder.resolve("claims"));
    }

    public void create() {
        requireOwn();
        try {
            for (Path part : List.of(logs, roster().folder(), claims().folder())) {
                PrivateFiles.createFolder(part);
            }
        } catch (IOException e) {
            throw new Problem("cannot make the inbox in " + folder, e);
        }
        requireOwn();
    }

    /** Fails if another user owns the inbox or the folder around it, and so could write events or drop ours. */
    public void requireOwn() {
        requireOwn(folder.resolveSibling(""));
        requireOwn(folder, LinkOption.NOFOLLOW_LINKS);
    }

    private static void requireOwn(Path part, LinkOption... links) {
        try {
            Optional<String> owner = SafeFile.exists(part) ? PrivateFiles.otherOwnerOf(part, links) : Optional.empty();
            if (owner.isPresent()) {
                throw new Problem("the inbox is refused: " + part + " belongs to another user, " + owner.get()
                        + ". Set BANDMATE_RUNTIME_DIR to a folder of your own");
            }
        } catch (NoSuchFileException justRemoved) {
            // It is checked again once it has been made again.
        } catch (IOException e) {
            throw new Problem("cannot read the inbox in " + part, e);
        }
    }

    /** Fails if hooks cannot write their events, or have lately lost one. */
    public void requireComplete(Instant now) {
        File disk = folder.toFile().exists()
                ? folder.toFile()
                : folder.resolveSibling("").toFile();
        if (disk.getUsableSpace() == 0 && disk.getTotalSpace() > 0) {
            throw new Problem("waits may be missed: the inbox's disk is full. Free some space for " + folder);
        } else if (disk.exists() && !disk.canWrite()) {
            throw new Problem("waits may be missed: the inbox is read-only. Allow writing to " + disk);
        }
        for (String name : SafeFile.list(logs)) {
            if (name.endsWith(LOST) && !isOld(logs.resolve(name), now)) {
                throw new Problem(
                        "waits may be missed: an event could not be written. Check for a full disk or quota at "
                                + folder);
            }
        }
    }

    /** Appends the event, and wakes the other bands to read it. */
    public void send(Event event) {
        create();
        String name = Log.nameFor(event.origin().session());
        Log log = logs().getOrDefault(name, Log.empty(logs, name));
        boolean isFull = log.segment(log.lastSegment()).toFile().length() >= SEGMENT_BYTES;
        int number = log.lastSegment() + (isFull ? 1 : 0);
        append(log.segment(number), EventLine.of(event));
        log.segments().stream()
                .filter(old -> old <= number - MOST_SEGMENTS)
                .forEach(old -> log.segment(old).toFile().delete());
        roster().wakeOthers();
    }

    private static void append(Path segment, String line) {
        ByteBuffer bytes = ByteBuffer.wrap(line.getBytes(UTF_8));
        try (FileChannel file = FileChannel.open(
                segment, Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND), PrivateFiles.FILE_MODE)) {
            // On a disk that fills up, only the second write fails.
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException e) {
            throw new Problem("cannot write to " + segment, e);
        }
    }

    Map<String, Log> logs() {
        return Log.allIn(logs);
    }

    /** Whether the logs are many enough to be worth tidying. hooks/inbox.sh has the same limit for commands. */
    public boolean isCrowded() {
        return SafeFile.list(logs).size() > MOST_FILES;
    }

    /** Removes the old logs of any session but these, and the claims that have expired. */
    public void tidy(Set<String> sessions, Instant now) {
        requireOwn();
        Set<String> needed = sessions.stream().map(Log::nameFor).collect(Collectors.toSet());
        for (String name : SafeFile.list(logs)) {
            if (name.contains(".")
                    && !needed.contains(name.substring(0, name.indexOf('.')))
                    && isOld(logs.resolve(name), now)) {
                logs.resolve(name).toFile().delete();
            }
        }
        claims().expire(now);
    }

    private static boolean isOld(Path file, Instant now) {
        return file.toFile().lastModified() < now.minus(KEPT_WHEN_OVER).toEpochMilli();
    }

    /** The reader starts with all that the inbox still holds. */
    public InboxReader reader() {
        return new InboxReader(this);
    }
}
