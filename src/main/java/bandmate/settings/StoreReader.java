package bandmate.settings;

import bandmate.base.Problem;
import bandmate.base.files.Watched;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.SavedPet;
import bandmate.pet.store.SavedPets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the settings and the saved pets, and then again when they change. One thread uses it at a time. */
public final class StoreReader {
    /** A file that has a problem keeps its last good contents. */
    public record Snapshot(
            StoredSettings settings,
            PetCollection collection,
            Team team,
            Optional<Problem> settingsProblem,
            Optional<Problem> petsProblem) {
        public Map<String, SavedPet> pets() {
            return collection.pets();
        }
    }

    private final PetChoices choices;
    private final Watched<Settings> config;
    private final Watched<Map<String, ProjectPets.Choice>> projects;
    private final Watched<PetCollection> pets;

    public StoreReader(PetChoices choices) {
        ProjectPets projectsFile = ProjectPets.beside(choices.config());
        SavedPets petsFile = choices.finder().savedPets();
        this.choices = choices;
        this.config = new Watched<>(choices.config().path(), choices.config()::read, Settings.DEFAULTS);
        this.projects = new Watched<>(projectsFile.path(), projectsFile::read, Map.of());
        this.pets = new Watched<>(petsFile.path(), petsFile::read, PetCollection.EMPTY);
    }

    public Snapshot read() {
        List.of(config, projects, pets).forEach(Watched::read);
        return snapshot();
    }

    /** Empty unless a file has been written since it was last read. */
    public Optional<Snapshot> readIfChanged() {
        boolean hasChanged = config.refresh();
        hasChanged |= projects.refresh();
        hasChanged |= pets.refresh();
        return hasChanged ? Optional.of(snapshot()) : Optional.empty();
    }

    /** Fails if the config file was broken at the last read. Without the projects' pets, a band can still follow every agent. */
    public void requireConfig() {
        config.require();
    }

    private Snapshot snapshot() {
        StoredSettings settings = choices.resolve(new StoredSettings(config.value(), projects.value()), pets.value());
        Team team = pets.value().team().isEmpty() ? Team.OF_ONE : Team.of(settings, pets.value(), choices.finder());
        return new Snapshot(settings, pets.value(), team, config.problem().or(projects::problem), pets.problem());
    }
}
