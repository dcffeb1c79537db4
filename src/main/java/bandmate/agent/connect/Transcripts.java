package bandmate.agent.connect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An agent's own record of its sessions. It shows that the agent was used, whether or not our hooks ran.
 *
 * @param folder holds a {@code .jsonl} file for each session
 * @param replyMark is in every transcript that has a reply; a session with none may have run no hook
 */
public record Transcripts(Path folder, String replyMark) {
    private static final Pattern TIME = Pattern.compile("\"timestamp\": ?\"([^\"]+)\"");
    private static final int DEPTH = 4;
    private static final int HEAD_BYTES = 512 << 10;

    /** When the session that was last used began. Empty if it has no reply, or nothing can be read. */
    public Optional<Instant> latestSessionStart() {
        try (Stream<Path> files = Files.find(
                folder,
                DEPTH,
                (path, file) -> file.isRegularFile() && path.toString().endsWith(".jsonl"))) {
            Optional<Path> latest =
                    files.max(Comparator.comparingLong(path -> path.toFile().lastModified()));
            return latest.isPresent() ? startOf(latest.get()) : Optional.empty();
        } catch (IOException | UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }

    /** For a file with no times in it, such as OpenCode's list of prompts, the time of its last change is used. */
    private Optional<Instant> startOf(Path transcript) throws IOException {
        try (InputStream in = Files.newInputStream(transcript)) {
            String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            Instant start =
                    timeIn(head).orElse(Files.getLastModifiedTime(transcript).toInstant());
            return head.contains(replyMark) ? Optional.of(start) : Optional.empty();
        }
    }

    /** The first time in some text of a transcript. */
    public static Optional<Instant> timeIn(String text) {
        Matcher time = TIME.matcher(text);
        try {
            return time.find() ? Optional.of(Instant.parse(time.group(1))) : Optional.empty();
        } catch (DateTimeException malformed) {
            return Optional.empty();
        }
    }
}
