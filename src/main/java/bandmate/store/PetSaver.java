package bandmate.store;

import bandmate.Problem;
import bandmate.behaviour.Vitals;
import bandmate.system.Background;
import bandmate.system.SafeFile;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Saves a pet as it lives, off the loop's thread, so that a slow or full disk never holds up a picture. */
public final class PetSaver {
    private static final Duration LAST_SAVE_PATIENCE = Duration.ofSeconds(1);

    /** What the file does not have yet. */
    private record Unsaved(long turns, Optional<Vitals> vitals) {
        Unsaved then(Unsaved later) {
            return new Unsaved(turns + later.turns, later.vitals.or(() -> vitals));
        }
    }

    private final SavedPets file;
    private final Executor writer;
    private final Consumer<Problem> onFailure;
    private final Map<String, Unsaved> unsaved = new ConcurrentHashMap<>();
    private final AtomicBoolean failed = new AtomicBoolean();
    private String stamp = "";

    /** Only the first failure is reported, on any thread. */
    public PetSaver(SavedPets file, Executor writer, Consumer<Problem> onFailure) {
        this.file = file;
        this.writer = writer;
        this.onFailure = onFailure;
    }

    /** A file that cannot be read gives a new pet, and is left alone. */
    public SavedPet load(String id) {
        try {
            return file.get(id);
        } catch (Problem problem) {
            report(problem);
            return SavedPet.adoptedAt(file.clock().instant(), id);
        }
    }

    /** Whether the file has been written since this was last asked. */
    public boolean hasChanged() {
        String before = stamp;
        stamp = SafeFile.stamp(file.path());
        return !stamp.equals(before);
    }

    public void name(String id, UnaryOperator<SavedPet> naming) {
        writer.execute(() -> write(id, naming));
    }

    /** Saves that pile up become one, and one that fails is made up by the next. */
    public void save(String id, long moreTurns, Optional<Vitals> vitals) {
        unsaved.merge(id, new Unsaved(moreTurns, vitals), Unsaved::then);
        writer.execute(() -> {
            Unsaved change = unsaved.remove(id);
            if (change != null && !write(id, saved -> apply(change, saved))) {
                unsaved.merge(id, change, (later, earlier) -> earlier.then(later));
            }
        });
    }

    private SavedPet apply(Unsaved change, SavedPet saved) {
        Instant now = file.clock().instant();
        SavedPet felt =
                change.vitals().map(vitals -> saved.withVitals(vitals, now)).orElse(saved);
        return change.vitals().isPresent() || change.turns() > 0 ? felt.withMoreTurns(change.turns(), now) : felt;
    }

    private boolean write(String id, UnaryOperator<SavedPet> change) {
        try {
            file.update(id, change);
            return true;
        } catch (Problem problem) {
            report(problem);
            return false;
        }
    }

    private void report(Problem problem) {
        if (!failed.getAndSet(true)) {
            onFailure.accept(new Problem("the pet is not being saved: " + problem.getMessage()));
        }
    }

    public void close() {
        Background.finish(writer, LAST_SAVE_PATIENCE);
    }
}
