package bandmate.store;

import bandmate.catalog.Listing;
import bandmate.config.ConfigFile;
import bandmate.config.Setting;
import bandmate.config.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Changes a saved pet's nickname or personality. Every setting that named a pet before still names the same one. */
public record PetNames(PetFinder finder, ConfigFile config) {
    public void update(String id, UnaryOperator<SavedPet> naming) {
        SavedPet before = finder.savedPets().get(id);
        String nickname = naming.apply(before).nickname();
        if (!nickname.equals(before.nickname())) {
            // The new nickname may be one that a setting uses for another pet.
            nameByKind(List.of(before.nickname(), nickname));
        }
        finder.savedPets().update(id, naming);
    }

    /** Makes the settings that use these nicknames name their pets by kind and id instead. */
    private void nameByKind(List<String> nicknames) {
        new PetReferences(config)
                .replace(request -> nicknames.stream().anyMatch(name -> SavedPet.isSameName(name, request.pet()))
                        ? finder.findChosen(request).map(Listing::request)
                        : Optional.empty());
    }

    /** Copies the config file's nickname and personality to the pet that it names, before they leave the file. */
    public void keepFromConfig() {
        Settings stored = config.read();
        if (stored.find(Setting.NICKNAME).isPresent()
                || stored.find(Setting.PERSONALITY).isPresent()) {
            finder.findChosen(stored.pet()).ifPresent(pet -> update(pet.id(), saved -> saved.namedBy(stored)));
        }
    }
}
