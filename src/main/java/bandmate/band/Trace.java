package bandmate.band;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import bandmate.behaviour.Observer;
import bandmate.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Appends a JSON line to a file at each change in the pet. */
final class Trace {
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

    /** For a pet that was born this far into the band's time. */
    Observer from(long birth) {
        return moment -> write(new Json()
                .with("ms", birth + moment.millis())
                .with("state", moment.state())
                .with("clip", moment.clip().title())
                .with("column", moment.column())
                .with("activity", moment.activity())
                .with("emotion", moment.emotion()));
    }

    private void write(Json line) {
        try {
            if (out != null) {
                out.write((line + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            out = null;
            onFailure.accept(new Problem("the trace has stopped; cannot write " + file, e));
        }
    }
}
