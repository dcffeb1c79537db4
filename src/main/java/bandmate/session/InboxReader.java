package bandmate.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows the inbox from one log into the next, and passes over whatever is not an event. */
public final class InboxReader implements AutoCloseable {
    private static final int LONGEST_LINE = 8_192;

    private final Inbox inbox;
    private final ByteBuffer buffer = ByteBuffer.allocate(8_192);
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private @Nullable FileChannel open;
    private @Nullable Object openKey;

    InboxReader(Inbox inbox) {
        this.inbox = inbox;
    }

    /** Hands over each event written since the last call. */
    public void drain(Consumer<Event> listener) {
        try {
            readOn(listener);
            Object current = keyOf(inbox.log());
            if (current != null && !current.equals(openKey)) {
                // A whole log may have come and gone since we last looked.
                switchTo(inbox.previousLog(), listener);
                switchTo(inbox.log(), listener);
            }
        } catch (IOException unreadable) {
            // The next event tries again.
        }
    }

    private void switchTo(Path log, Consumer<Event> listener) throws IOException {
        Object key = keyOf(log);
        if (key != null && !key.equals(openKey)) {
            readOn(listener);
            close();
            open = FileChannel.open(log);
            openKey = key;
            line.reset();
            readOn(listener);
        }
    }

    private static @Nullable Object keyOf(Path file) throws IOException {
        return file.toFile().isFile()
                ? Files.readAttributes(file, BasicFileAttributes.class).fileKey()
                : null;
    }

    private void readOn(Consumer<Event> listener) throws IOException {
        FileChannel file = open;
        if (file == null) {
            return;
        }
        if (file.size() < file.position()) {
            file.position(0);
        }
        while (file.read(buffer.clear()) > 0) {
            for (int i = 0; i < buffer.position(); i++) {
                byte next = buffer.get(i);
                if (next == '\n') {
                    Event.parse(line.toString(UTF_8)).ifPresent(listener);
                    line.reset();
                } else if (line.size() < LONGEST_LINE) {
                    line.write(next);
                }
            }
        }
    }

    @Override
    public void close() {
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
