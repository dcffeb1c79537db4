package bandmate.agent.claude;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds an interrupt in a transcript, of which only the tail is read and none is kept. */
final class Transcript {
    private static final int TAIL_BYTES = 64 << 10;

    /** Inside a prompt or a tool's output these quotes would be escaped, so neither can pass for an interrupt. */
    private static final Pattern INTERRUPT = Pattern.compile("\"(text|content)\": ?\"\\[Request interrupted by user");

    private static final Pattern MESSAGE = Pattern.compile("\"type\": ?\"(user|assistant)\"");
    private static final Pattern TIME = Pattern.compile("\"timestamp\": ?\"([^\"]+)\"");

    private long sizeRead;
    private Optional<Instant> interrupted = Optional.empty();

    Optional<Instant> interruptedAt(File file) {
        long size = file.isFile() ? file.length() : 0;
        if (size != sizeRead) {
            sizeRead = size;
            interrupted =
                    lastMessage(file, size).filter(INTERRUPT.asPredicate()).map(message -> timeOf(message, file));
        }
        return interrupted;
    }

    private static Optional<String> lastMessage(File file, long size) {
        try (RandomAccessFile open = new RandomAccessFile(file, "r")) {
            byte[] tail = new byte[(int) Math.min(size, TAIL_BYTES)];
            open.seek(size - tail.length);
            open.readFully(tail);
            return new String(tail, ISO_8859_1)
                    .lines()
                    .filter(MESSAGE.asPredicate())
                    .reduce((earlier, later) -> later);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static Instant timeOf(String message, File file) {
        Matcher time = TIME.matcher(message);
        try {
            return Instant.parse(time.find() ? time.group(1) : "");
        } catch (DateTimeException untold) {
            return Instant.ofEpochMilli(file.lastModified());
        }
    }
}
