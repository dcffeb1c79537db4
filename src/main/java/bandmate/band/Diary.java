package bandmate.band;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.behaviour.Vitals;
import bandmate.settings.SavedPet;
import bandmate.settings.SavedPets;
import bandmate.settings.Settings;
import bandmate.system.Background;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Saves a pet as it lives, off the loop's thread, so that a slow or full disk never holds up a picture. */
final class Diary {
    private static final Duration LAST_SAVE_PATIENCE = Duration.ofSeconds(1);

    private final SavedPets file;
    private final Consumer<Problem> onFailure;
    private final ExecutorService writer = Background.queue("diary");
    /** Turns that are not in the file yet, by pet. A failed save leaves them here for the next. */
    private final Map<String, Long> unsavedTurns = new ConcurrentHashMap<>();

    private final Map<String, Vitals> unsavedVitals = new ConcurrentHashMap<>();
    private final AtomicBoolean failed = new AtomicBoolean();

    /** Only the first failure is reported, on any thread. */
    Diary(SavedPets file, Consumer<Problem> onFailure) {
        this.file = file;
        this.onFailure = onFailure;
    }

    /** A file that cannot be read gives a new pet, and is left alone. */
    SavedPet recall(String key) {
        try {
            return file.get(key);
        } catch (Problem problem) {
            report(problem);
            return SavedPet.adoptedAt(file.clock().instant());
        }
    }

    void name(String key, Settings settings) {
        writer.execute(() -> write(key, saved -> saved.namedBy(settings)));
    }

    void countTurn(String key) {
        unsavedTurns.merge(key, 1L, Long::sum);
    }

    /** Saves that pile up become one. */
    void save(String key, Vitals vitals) {
        if (unsavedVitals.put(key, vitals) == null) {
            writer.execute(() -> {
                Vitals latest = requireNonNull(unsavedVitals.remove(key));
                long turns = unsavedTurns.getOrDefault(key, 0L);
                if (write(key, saved -> saved.after(latest, turns, file.clock().instant()))) {
                    unsavedTurns.merge(key, -turns, Long::sum);
                }
            });
        }
    }

    private boolean write(String key, UnaryOperator<SavedPet> change) {
        try {
            file.update(key, change);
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

    void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(LAST_SAVE_PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
