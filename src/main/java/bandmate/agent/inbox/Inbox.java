package bandmate.agent.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.agent.Event;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The logs that hooks append to, in a folder that only the user can enter. Each session has its own, so that a busy one
 * cannot push out another's events. A log is a series of numbered segments: a full one is never moved, and a writer that
 * finds it full uses the next, so writers need no lock. hooks/inbox.sh keeps the same rules, and hooks/cleanup.sh replaces
 * the oldest segments by a summary.
 */
public final class Inbox {
    static final int SEGMENT_BYTES = 128 << 10;
    static final int FIRST_SEGMENT = 100_000;

    /** Hooks keep fewer, and summarize the rest. This bounds a log that no hook writes to. */
    private static final int MOST_SEGMENTS = 16;

    private static final int MOST_FILES = 128;

    private static final String SUMMARY = ".summary";
    private static final Duration KEPT_WHEN_OVER = Duration.ofHours(1);

    private static final Pattern SEGMENT_NAME = Pattern.compile("[\\w-]+\\.[1-9]\\d{5}");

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
        try {
            for (Path part : List.of(logs, roster().folder(), claims().folder())) {
                Files.createDirectories(part);
            }
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw new Problem("cannot make the inbox in " + folder, e);
        }
    }

    /** Appends the event, and wakes the other pets to read it. */
    public void send(Event event) {
        create();
        String log = logOf(event.origin().session());
        List<Path> segments = new ArrayList<>(segments().stream()
                .filter(segment -> logOf(segment).equals(log))
                .toList());
        if (segments.isEmpty() || segments.get(segments.size() - 1).toFile().length() >= SEGMENT_BYTES) {
            int number = segments.isEmpty() ? FIRST_SEGMENT : numberOf(segments.get(segments.size() - 1)) + 1;
            segments.add(logs.resolve(log + "." + number));
        }
        append(segments.get(segments.size() - 1), EventLine.of(event));
        segments.subList(0, Math.max(0, segments.size() - MOST_SEGMENTS))
                .forEach(old -> old.toFile().delete());
        roster().wakeOthers();
    }

    private static void append(Path segment, String line) {
        try (FileChannel file = FileChannel.open(
                segment,
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))) {
            file.write(ByteBuffer.wrap(line.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new Problem("cannot write to " + segment, e);
        }
    }

    /** Sessions whose ids cannot be a file's name share one log. */
    private static String logOf(String session) {
        return session.matches("[\\w-]{1,100}") ? session : "_";
    }

    private static String logOf(Path segment) {
        String name = String.valueOf(segment.getFileName());
        return name.substring(0, name.lastIndexOf('.'));
    }

    private static int numberOf(Path segment) {
        String name = segment.toString();
        return Integer.parseInt(name.substring(name.lastIndexOf('.') + 1));
    }

    /** The segments of one log are in order. */
    private List<Path> segments() {
        return filesNamed(name -> SEGMENT_NAME.matcher(name).matches());
    }

    /** They hold what still matters of the segments that have been removed. */
    List<Path> summaries() {
        return filesNamed(name -> name.endsWith(SUMMARY));
    }

    private List<Path> filesNamed(Predicate<String> test) {
        String[] names = requireNonNullElse(logs.toFile().list(), new String[0]);
        Arrays.sort(names);
        List<Path> files = new ArrayList<>();
        for (String name : names) {
            if (test.test(name)) {
                files.add(logs.resolve(name));
            }
        }
        return files;
    }

    /** Every file that may hold events, the older first. The first release had one log for all, which it moved aside when full. */
    List<Path> files() {
        List<Path> files = new ArrayList<>(List.of(folder.resolve("events.old"), folder.resolve("events")));
        files.addAll(segments());
        return files;
    }

    /** Whether the logs are many enough to be worth tidying. hooks/inbox.sh has the same limit for commands. */
    public boolean isCrowded() {
        return segments().size() > MOST_FILES;
    }

    /** Removes the old logs of any session but these, and the claims that have expired. */
    public void tidy(Set<String> sessions, Instant now) {
        Set<String> needed = sessions.stream().map(Inbox::logOf).collect(Collectors.toSet());
        for (Path file : filesNamed(name -> name.contains("."))) {
            if (!needed.contains(logOf(file))
                    && file.toFile().lastModified() < now.minus(KEPT_WHEN_OVER).toEpochMilli()) {
                file.toFile().delete();
            }
        }
        claims().expire(now);
    }

    /** The reader starts with all that the inbox still holds. */
    public InboxReader reader() {
        return new InboxReader(this);
    }
}
