package bandmate.agent.tracking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.agent.connect.Transcripts;
import bandmate.agent.tracking.Evidence.Ending;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/** Reads the new lines of a JSON transcript, to find a turn that has ended with no event. It keeps none of the text. */
public final class TranscriptTail {
    private static final int MOST_UNREAD = 256 << 10;

    /** What a line says of the turn. */
    public enum Meaning {
        NOTHING,
        GOES_ON,
        INTERRUPTED,
        FAILED,
        PROPOSES_PLAN
    }

    /** Follows what else a transcript says. */
    public interface Observer {
        /** Called once for each new line, in order. */
        void read(String line);

        /** Called when so much has been added that some lines will not be read. */
        default void linesSkipped() {}
    }

    private final Function<String, Meaning> meanings;
    private final Observer observer;
    private String path = "";
    private long size;
    private long position;
    private Optional<Ending> ending = Optional.empty();

    public TranscriptTail(Function<String, Meaning> meanings) {
        this(meanings, line -> {});
    }

    public TranscriptTail(Function<String, Meaning> meanings, Observer observer) {
        this.meanings = meanings;
        this.observer = observer;
    }

    /** Present if the last line with a meaning ends a turn. */
    public Optional<Ending> endingIn(String transcript) {
        File file = new File(transcript);
        long latest = file.isFile() ? file.length() : 0;
        if (!transcript.equals(path) || latest < size) {
            path = transcript;
            size = 0;
            position = 0;
            ending = Optional.empty();
        }
        if (latest > size) {
            size = latest;
            if (size - position > MOST_UNREAD) {
                position = size - MOST_UNREAD;
                observer.linesSkipped();
            }
            newLinesIn(file).lines().forEach(line -> take(line, file));
        }
        return ending;
    }

    /** A line that is half written is left for the next call. */
    private String newLinesIn(File file) {
        try (RandomAccessFile open = new RandomAccessFile(file, "r")) {
            byte[] unread = new byte[(int) (size - position)];
            open.seek(position);
            open.readFully(unread);
            String text = new String(unread, ISO_8859_1);
            int end = text.lastIndexOf('\n') + 1;
            position += end;
            return text.substring(0, end);
        } catch (IOException unreadable) {
            return "";
        }
    }

    private void take(String line, File file) {
        observer.read(line);
        ending = switch (meanings.apply(line)) {
            case NOTHING -> ending;
            case GOES_ON -> Optional.empty();
            case INTERRUPTED -> Optional.of(new Ending(timeOf(line, file), Ending.Cause.INTERRUPT));
            case FAILED -> Optional.of(new Ending(timeOf(line, file), Ending.Cause.ERROR));
            case PROPOSES_PLAN -> Optional.of(new Ending(timeOf(line, file), Ending.Cause.PLAN));
        };
    }

    private static Instant timeOf(String line, File file) {
        return Transcripts.timeIn(line).orElseGet(() -> Instant.ofEpochMilli(file.lastModified()));
    }
}
