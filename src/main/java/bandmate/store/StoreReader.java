package bandmate.store;

import bandmate.Problem;
import bandmate.config.ConfigFile;
import bandmate.config.ProjectPets;
import bandmate.config.StoredSettings;
import bandmate.system.SafeFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads the settings and the saved pets as a matching pair, with no lock. Whatever changes how a pet is found writes the
 * settings before the pets, so the two match if the settings did not change during the read. One thread uses it at a time.
 */
public final class StoreReader {
    /** A file that has a problem keeps its last good contents. */
    public record Snapshot(
            StoredSettings settings,
            PetCollection collection,
            Team team,
            Optional<Problem> configProblem,
            Optional<Problem> projectsProblem,
            Optional<Problem> petsProblem) {
        public Map<String, SavedPet> pets() {
            return collection.pets();
        }

        public Optional<Problem> settingsProblem() {
            return configProblem.or(() -> projectsProblem);
        }

        /** Fails only for the config file. Without the projects' pets, a band can still follow every agent. */
        public StoredSettings requireSettings() {
            configProblem.ifPresent(problem -> {
                throw problem;
            });
            return settings;
        }
    }

    private final ConfigFile config;
    private final PetFinder finder;
    private final Path petsFile;
    private final Supplier<PetCollection> readPets;
    private StoredSettings settings = StoredSettings.NONE;
    private PetCollection pets = PetCollection.EMPTY;
    private String settingsStamp = "";
    private String petsStamp = "";

    public StoreReader(ConfigFile config, PetFinder finder) {
        this(config, finder, finder.savedPets()::read);
    }

    StoreReader(ConfigFile config, PetFinder finder, Supplier<PetCollection> readPets) {
        this.config = config;
        this.finder = finder;
        this.petsFile = finder.savedPets().path();
        this.readPets = readPets;
    }

    public Snapshot read() {
        while (true) {
            settingsStamp = StoredSettings.stamp(config);
            petsStamp = SafeFile.stamp(petsFile);
            Optional<Problem> configProblem =
                    problemOf(() -> settings = new StoredSettings(config.read(), settings.projects()));
            Optional<Problem> projectsProblem = problemOf(() -> settings = new StoredSettings(
                    settings.settings(), ProjectPets.beside(config).read()));
            Optional<Problem> petsProblem = problemOf(() -> pets = readPets.get());
            if (StoredSettings.stamp(config).equals(settingsStamp)) {
                Team team = pets.team().isEmpty() ? Team.OF_ONE : Team.of(settings, pets, finder);
                return new Snapshot(settings, pets, team, configProblem, projectsProblem, petsProblem);
            }
        }
    }

    /** Whether a file has been written since the last {@link #read}. */
    boolean isStale() {
        return !StoredSettings.stamp(config).equals(settingsStamp)
                || !SafeFile.stamp(petsFile).equals(petsStamp);
    }

    private static Optional<Problem> problemOf(Runnable reading) {
        try {
            reading.run();
            return Optional.empty();
        } catch (Problem problem) {
            return Optional.of(problem);
        }
    }
}
