package bandmate.world;

import bandmate.catalog.Listing;
import bandmate.config.ConfigFile;
import bandmate.config.ProjectPets;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.store.PetFinder;
import bandmate.store.PetNames;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Saves the user's choice of pet. It takes a {@link LoadResult}, so a pet cannot be chosen without loading it first. It writes files. */
public record PetChooser(PetFinder finder, ConfigFile config) {
    /**
     * What {@link #undo} needs.
     *
     * @param before what the config file held
     * @param idBefore the pet that it named, unless that was random or could not be found
     */
    public record Change(String id, Settings before, Optional<String> idBefore) {}

    public Change chooseUsual(LoadResult pet) {
        new PetNames(finder, config).keepFromConfig();
        Settings before = config.read();
        Optional<String> idBefore = usualId();
        config.adopt(pet.listing().request());
        swapOnTeam(idBefore);
        return new Change(pet.listing().id(), before, idBefore);
    }

    /** Changes only the usual pet's species, and keeps the config file's other keys. See {@link ConfigFile#switchTo}. */
    public void chooseSpecies(LoadResult pet) {
        switchTo(pet.listing().request().pet());
    }

    /** For {@code random}, or an empty string for the default, where there is no particular pet to load. */
    public void chooseNone(String word) {
        switchTo(word);
    }

    private void switchTo(String pet) {
        // A nickname that was set before any pet stays in the file, for the pet that is chosen now.
        if (config.read().source(Setting.PET) == Settings.Source.FILE) {
            new PetNames(finder, config).keepFromConfig();
        }
        Optional<String> idBefore = usualId();
        config.switchTo(pet);
        swapOnTeam(idBefore);
    }

    private Optional<String> usualId() {
        return finder.findChosen(config.read().pet()).map(Listing::id);
    }

    /** When a member becomes the usual pet, the former usual pet takes its place on the team. */
    private void swapOnTeam(Optional<String> former) {
        Optional<String> usual = usualId();
        if (former.isPresent() && usual.isPresent() && !former.equals(usual) && finder.isOnTeam(usual.get())) {
            finder.savedPets()
                    .change(pets -> pets.withPet(
                                    former.get(), finder.savedPets().clock().instant(), UnaryOperator.identity())
                            .withTeam(pets.team().stream()
                                    .map(id -> id.equals(usual.get()) ? former.get() : id)
                                    .distinct()
                                    .toList()));
        }
    }

    /** With no pet, the project goes back to the usual one. */
    public void chooseFor(String folder, Optional<LoadResult> pet) {
        ProjectPets.beside(config).change(folder, pet.map(art -> art.listing().request()));
    }

    /** Brings back the usual pet from before a change, unless another has been chosen since. Returns whether it did. */
    public boolean undo(Change change) {
        Settings before = change.before();
        Map<Setting<?>, String> values = new LinkedHashMap<>();
        ConfigFile.OF_THE_PET.forEach(setting ->
                values.put(setting, before.source(setting) == Settings.Source.FILE ? before.text(setting) : ""));
        change.idBefore().ifPresent(id -> {
            // It may have been renamed or have evolved since, and its record knows best.
            values.putAll(Map.of(Setting.NICKNAME, "", Setting.PERSONALITY, ""));
            if (!finder.isRequestFor(id, before.pet())) {
                values.putAll(ConfigFile.valuesFor(
                        finder.findById(id, before.pet().style()).request()));
            }
        });
        new PetNames(finder, config).keepFromConfig();
        boolean undone = config.changeIf(stored -> finder.isRequestFor(change.id(), stored.pet()), values);
        if (undone) {
            swapOnTeam(Optional.of(change.id()));
        }
        return undone;
    }
}
