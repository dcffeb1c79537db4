package bandmate.band.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Task;
import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.base.json.Json;
import bandmate.pet.Observer;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends a JSON line to a file at each change in the pet, in the background. */
public final class Trace {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(2);

    private record Line(
            long ms,
            State state,
            String clip,
            int column,
            Activity activity,
            Emotion emotion,
            @Nullable Task task,
            @Nullable String session) {}

    private final Path file;

    private final Worker writer;
    /** Null after a failure. */
    private @Nullable OutputStream out;

    /** Opens the file at once, as part of start-up, and fails if it cannot. */
    public Trace(Path file, Worker writer) {
        this.file = file;
        this.writer = writer;
        try {
            out = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new Problem("cannot write the trace to " + file, e);
        }
    }

    /** For a pet that was born this far into the band's time. Only one in a party has a session. */
    Observer from(long birth, Supplier<Optional<String>> session) {
        return moment -> write(new Line(
                birth + moment.millis(),
                moment.state(),
                moment.clip().title(),
                moment.column(),
                moment.activity(),
                moment.emotion(),
                moment.task().orElse(null),
                session.get().orElse(null)));
    }

    public void close() {
        writer.finish(CLOSE_TIMEOUT);
    }

    private void write(Line line) {
        writer.execute(() -> append(line));
    }

    private void append(Line line) {
        try {
            if (out != null) {
                out.write((Json.write(line) + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            out = null;
            throw new Problem("the trace has stopped; cannot write " + file, e);
        }
    }
}
