package bandmate.band.world;

import bandmate.base.LastingProblem;
import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.SavedPet;
import bandmate.settings.LiveSettings;
import bandmate.settings.Settings;
import bandmate.settings.StoreReader;
import bandmate.settings.Team;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The loop's copy of the settings, the saved pets, the team and the eggs. A worker reads the files again when they change. */
public final class LiveStore {
    private final StoreReader reader;
    private final Worker poller;
    private final LiveSettings settings;
    private final LastingProblem settingsProblem;
    private final LastingProblem petsProblem;
    private final Runnable readIfStale = this::readIfStale;
    private StoreReader.Snapshot snapshot;

    /** Reads the files at once, as part of start-up. Fails if the settings are broken. */
    public LiveStore(StoreReader reader, Settings given, Worker poller, Consumer<Problem> listener) {
        this.reader = reader;
        this.poller = poller;
        this.settingsProblem = new LastingProblem(listener);
        this.petsProblem = new LastingProblem(
                problem -> listener.accept(new Problem("the pet is not being saved: " + problem.getMessage())));
        this.snapshot = reader.read();
        reader.requireConfig();
        this.settings = new LiveSettings(given, snapshot.settings());
        snapshot.settingsProblem().ifPresent(settingsProblem::report);
        snapshot.petsProblem().ifPresent(petsProblem::report);
    }

    public LiveSettings settings() {
        return settings;
    }

    /** By id. They match the {@link #settings}, even while a pet evolves or is renamed elsewhere. */
    public Map<String, SavedPet> pets() {
        return snapshot.pets();
    }

    /** Present while the saved pets cannot be read, when {@link #pets} may be empty or out of date. */
    public Optional<Problem> unreadablePets() {
        return snapshot.petsProblem();
    }

    public Team team() {
        return snapshot.team();
    }

    public Eggs eggs() {
        return snapshot.collection().eggs();
    }

    /** Shared with the saver, so that a broken file is reported once and not twice. */
    LastingProblem petsProblem() {
        return petsProblem;
    }

    /** Wakes the loop only if a file has changed. */
    public void poll() {
        poller.executeOnce(readIfStale);
    }

    private void readIfStale() {
        reader.readIfChanged().ifPresent(latest -> poller.post(() -> receive(latest)));
    }

    /** Reads the files again, and then runs this on the loop. */
    public void reload(Runnable then) {
        poller.submit(reader::read, latest -> {
            receive(latest);
            then.run();
        });
    }

    private void receive(StoreReader.Snapshot latest) {
        latest.settingsProblem().ifPresentOrElse(settingsProblem::report, settingsProblem::clear);
        if (latest.petsProblem().isPresent()) {
            petsProblem.report(latest.petsProblem().get());
        } else if (snapshot.petsProblem().isPresent()) {
            petsProblem.clear();
        }
        snapshot = latest;
        settings.setStored(latest.settings());
    }
}
