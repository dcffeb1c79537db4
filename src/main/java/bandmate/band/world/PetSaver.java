package bandmate.band.world;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.base.files.SafeFile;
import bandmate.pet.model.Vitals;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.SavedPet;
import bandmate.pet.store.SavedPets;
import bandmate.settings.PetChoices;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;

/** Saves a band's pets in the background. Saves that pile up become one write, and the next write makes up for one that failed. */
public final class PetSaver {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(1);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);

    /** @param claim says whether this band is the first to count the turn, and may use files to find out */
    private record Turn(String id, BooleanSupplier claim) {}

    /** What the file does not have yet. */
    private record Unsaved(long turns, Optional<Vitals> vitals) {
        Unsaved then(Unsaved later) {
            return new Unsaved(turns + later.turns, later.vitals.or(() -> vitals));
        }
    }

    private final SavedPets file;
    private final PetChoices choices;
    private final LiveStore store;
    private final Worker writer;
    private final Queue<Turn> unclaimed = new ConcurrentLinkedQueue<>();
    private final Map<String, Unsaved> unsaved = new ConcurrentHashMap<>();
    private final Runnable flush = this::flush;
    private volatile boolean findsEggs;

    public PetSaver(PetChoices choices, LiveStore store, Worker writer) {
        this.file = choices.finder().savedPets();
        this.choices = choices;
        this.store = store;
        this.writer = writer;
    }

    /** With no vitals, it only makes sure that the pet has a record. */
    public void save(String id, Optional<Vitals> vitals) {
        unsaved.merge(id, new Unsaved(0, vitals), Unsaved::then);
        requestFlush();
    }

    /** The turn counts if {@code claim}, which is asked in the background, says that no other band has counted it. */
    public void countTurn(String id, BooleanSupplier claim) {
        unclaimed.add(new Turn(id, claim));
        requestFlush();
    }

    private void requestFlush() {
        findsEggs = store.settings().current().get(Setting.BRAIN).usesFeelings();
        writer.executeOnce(flush);
    }

    /** Saves the nickname and personality that these settings give the pet. */
    public void saveNames(String id, Settings settings) {
        writer.execute(() -> write(() -> choices.changePet(id, settings::withNames)));
    }

    private void flush() {
        for (Turn turn = unclaimed.poll(); turn != null; turn = unclaimed.poll()) {
            unsaved.merge(turn.id(), new Unsaved(turn.claim().getAsBoolean() ? 1 : 0, Optional.empty()), Unsaved::then);
        }
        for (String id : List.copyOf(unsaved.keySet())) {
            Unsaved change = requireNonNull(unsaved.remove(id));
            if (!write(() -> file.change(collection -> apply(id, change, collection)))) {
                unsaved.merge(id, change, (later, earlier) -> earlier.then(later));
            }
        }
    }

    private PetCollection apply(String id, Unsaved change, PetCollection before) {
        Instant now = file.clock().instant();
        boolean wasInUse = change.vitals().isPresent() || change.turns() > 0;
        PetCollection after = before.withPet(id, now, saved -> {
            SavedPet withMood =
                    change.vitals().map(vitals -> saved.withVitals(vitals, now)).orElse(saved);
            return wasInUse ? withMood.withMoreTurns(change.turns(), now) : withMood;
        });
        return wasInUse && findsEggs
                ? after.withEggs(before.eggs().afterUse(SavedPet.dayOf(now), now.toEpochMilli()))
                : after;
    }

    /** Returns whether it succeeded. */
    private boolean write(Runnable writing) {
        try {
            writing.run();
            writer.post(store.petsProblem()::clear);
            store.poll();
            return true;
        } catch (Problem problem) {
            writer.post(() -> store.petsProblem().report(problem));
            if (problem instanceof SafeFile.Locked) {
                writer.schedule(RETRY_DELAY, flush);
            }
            return false;
        }
    }

    public void close() {
        writer.finish(CLOSE_TIMEOUT);
    }
}
