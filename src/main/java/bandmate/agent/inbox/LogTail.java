package bandmate.agent.inbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.model.Event;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the lines that are added to one file, and skips any that is not an event. The file stays open, so its removal loses nothing. */
final class LogTail implements AutoCloseable {
    private static final int LONGEST_LINE = 16_384;

    /** No segment is this long, unless something else has written to it. */
    private static final int MOST_UNREAD = 1 << 20;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private @Nullable FileChannel open;

    private Instant written = Instant.EPOCH;
    private long position;

    void read(Path file, BasicFileAttributes attributes, Consumer<Event> listener) {
        if (attributes.size() == position) {
            return;
        }
        try {
            if (open == null) {
                open = FileChannel.open(file);
            }
            written = attributes.lastModifiedTime().toInstant();
            readTo(attributes.size(), open, listener);
        } catch (IOException unreadable) {
            close();
        }
    }

    /** Reads what was written before the file was removed. */
    void finish(Consumer<Event> listener) {
        try {
            if (open != null) {
                readTo(open.size(), open, listener);
            }
        } catch (IOException unreadable) {
            // The file has been removed, so it cannot be opened again.
        }
        close();
    }

    private void readTo(long size, FileChannel file, Consumer<Event> listener) throws IOException {
        if (size < position || size - position > MOST_UNREAD) {
            position = Math.max(0, size - MOST_UNREAD);
            line.reset();
        }
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(8_192, size - position));
        while (position < size
                && file.read(buffer.clear().limit((int) Math.min(buffer.capacity(), size - position)), position) > 0) {
            take(buffer.array(), buffer.position(), listener);
        }
    }

    private void take(byte[] bytes, int count, Consumer<Event> listener) {
        // Latin-1 has one character for each byte, so indexOf can find the line breaks.
        String latin = new String(bytes, 0, count, ISO_8859_1);
        for (int start = 0, end; start < count; start = end + 1) {
            int lineBreak = latin.indexOf('\n', start);
            end = lineBreak < 0 ? count : lineBreak;
            if (end > start) {
                line.write(bytes, start, Math.min(end - start, LONGEST_LINE - line.size()));
            }
            if (lineBreak >= 0 && line.size() > 0) {
                endLine(listener);
            }
        }
        position += count;
    }

    private void endLine(Consumer<Event> listener) {
        String text = line.toString(UTF_8);
        line.reset();
        EventLine.parse(text, written).ifPresent(listener);
    }

    boolean isOpen() {
        return open != null;
    }

    @Override
    public void close() {
        FileChannel file = open;
        open = null;
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
