package bandmate.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Observer;
import bandmate.behaviour.State;
import bandmate.behaviour.Task;
import bandmate.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends a JSON line to a file at each change in the pet. */
final class Trace {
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
    private final Consumer<Problem> onFailure;
    private @Nullable OutputStream out;

    Trace(Path file, Consumer<Problem> onFailure) {
        this.file = file;
        this.onFailure = onFailure;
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

    private void write(Line line) {
        try {
            if (out != null) {
                out.write((Json.write(line) + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            out = null;
            onFailure.accept(new Problem("the trace has stopped; cannot write " + file, e));
        }
    }
}
