package bandmate.base.files;

import bandmate.base.Problem;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** What a file holds, read again only after it has been written. One thread uses it at a time. */
public final class Watched<T> {
    private final Path file;
    private final Supplier<T> reading;
    private Optional<String> stamp = Optional.empty();
    private Optional<Problem> problem = Optional.empty();
    private T value;

    public Watched(Path file, Supplier<T> reading, T untilRead) {
        this.file = file;
        this.reading = reading;
        this.value = untilRead;
    }

    /** Returns whether the file had to be read. */
    public boolean refresh() {
        boolean isStale = !stamp.equals(Optional.of(SafeFile.stamp(file)));
        if (isStale) {
            read();
        }
        return isStale;
    }

    /** Reads the file even if it looks unchanged. */
    public void read() {
        stamp = Optional.of(SafeFile.stamp(file));
        try {
            value = reading.get();
            problem = Optional.empty();
        } catch (Problem broken) {
            problem = Optional.of(broken);
        }
    }

    /** The last contents that could be read. */
    public T value() {
        return value;
    }

    /** Why the latest read failed, if it did. */
    public Optional<Problem> problem() {
        return problem;
    }

    /** Fails if the latest read did. */
    public T require() {
        if (problem.isPresent()) {
            throw problem.get();
        }
        return value;
    }
}
