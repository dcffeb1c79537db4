package bandmate.store;

import bandmate.Problem;
import bandmate.config.ConfigFile;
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
            Map<String, SavedPet> pets,
            Optional<Problem> settingsProblem,
            Optional<Problem> petsProblem) {
        public StoredSettings requireSettings() {
            settingsProblem.ifPresent(problem -> {
                throw problem;
            });
            return settings;
        }
    }

    private final ConfigFile config;
    private final Path petsFile;
    private final Supplier<Map<String, SavedPet>> readPets;
    private StoredSettings settings = StoredSettings.NONE;
    private Map<String, SavedPet> pets = Map.of();
    private String settingsStamp = "";
    private String petsStamp = "";

    public StoreReader(ConfigFile config, SavedPets savedPets) {
        this(config, savedPets.path(), savedPets::all);
    }

    StoreReader(ConfigFile config, Path petsFile, Supplier<Map<String, SavedPet>> readPets) {
        this.config = config;
        this.petsFile = petsFile;
        this.readPets = readPets;
    }

    public Snapshot read() {
        while (true) {
            settingsStamp = StoredSettings.stamp(config);
            petsStamp = SafeFile.stamp(petsFile);
            Optional<Problem> settingsProblem = problemOf(() -> settings = StoredSettings.read(config));
            Optional<Problem> petsProblem = problemOf(() -> pets = readPets.get());
            if (StoredSettings.stamp(config).equals(settingsStamp)) {
                return new Snapshot(settings, pets, settingsProblem, petsProblem);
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
