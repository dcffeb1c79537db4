package bandmate.settings;

import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * Says which pet each stored choice means. The config file and the projects' file name a pet in words, which an evolution or a
 * new nickname can outdate. The saved pets' file then records what those words meant, so such a change is one write.
 */
public record PetChoices(ConfigFile config, PetFinder finder) {
    /** The stored settings, with each pet named as it is now. Fails if a settings file is broken. */
    public StoredSettings read() {
        return resolve(
                new StoredSettings(config.read(), ProjectPets.beside(config).read()), finder.readable());
    }

    /** The same for the config file alone. */
    public Settings readConfig() {
        return resolve(new StoredSettings(config.read(), Map.of()), finder.readable())
                .settings();
    }

    StoredSettings resolve(StoredSettings stored, PetCollection pets) {
        if (pets.idByChoice().isEmpty()) {
            return stored;
        }
        Map<String, ProjectPets.Choice> projects = new TreeMap<>(stored.projects());
        projects.replaceAll(
                (folder, choice) -> updated(choice.in(Style.SKY), pets).orElse(choice));
        Settings settings = stored.settings();
        return new StoredSettings(
                updated(settings.pet(), pets).map(settings::withPet).orElse(settings), projects);
    }

    /** Empty unless the choice is outdated. */
    private Optional<ProjectPets.Choice> updated(PetRequest choice, PetCollection pets) {
        return Optional.ofNullable(pets.idByChoice().get(wordsOf(choice)))
                .filter(pets.pets()::containsKey)
                .flatMap(id -> finder.findKind(
                                pets.get(id, Instant.EPOCH).lineage().kind(), choice.style())
                        .map(kind -> kind.withId(id)))
                .map(pet -> ProjectPets.Choice.of(pet.request()));
    }

    /** The request to store for this pet. It gets an id if its words alone would be taken for an outdated choice. */
    public PetRequest requestFor(Listing pet) {
        PetRequest request = pet.request();
        return finder.readable().idByChoice().containsKey(wordsOf(request))
                ? new PetRequest(request.pet(), request.variant(), request.style(), pet.id())
                : request;
    }

    /** Changes a pet's kind or names. Every stored choice goes on meaning the pet that it meant. */
    public void changePet(String id, UnaryOperator<SavedPet> change) {
        List<PetRequest> choices = new ArrayList<>(List.of(config.read().pet()));
        ProjectPets.beside(config).read().values().forEach(choice -> choices.add(choice.in(Style.SKY)));
        finder.savedPets().change(before -> {
            PetCollection after = before.withPet(id, finder.savedPets().clock().instant(), change);
            Map<String, String> outdated = new TreeMap<>();
            for (PetRequest choice : choices) {
                Optional.ofNullable(before.idByChoice().get(wordsOf(choice)))
                        .or(() -> idIn(before, choice))
                        .filter(meant -> !idIn(after, choice).equals(Optional.of(meant)))
                        .ifPresent(meant -> outdated.put(wordsOf(choice), meant));
            }
            return after.withChoices(outdated);
        });
    }

    private Optional<String> idIn(PetCollection pets, PetRequest choice) {
        return finder.findChosen(choice, pets.pets()).map(Listing::id);
    }

    private static String wordsOf(PetRequest choice) {
        Variant variant = choice.variant();
        return (variant.shiny() ? "shiny " : "")
                + (variant.female() ? "female " : "")
                + choice.pet()
                + (variant.form() > 0 ? " form " + variant.form() : "")
                + (choice.individual().isEmpty() ? "" : " id " + choice.individual());
    }

    public Team teamIn(PetCollection pets) {
        return Team.of(resolve(new StoredSettings(config.read(), Map.of()), pets), pets, finder);
    }

    /** The saved pets that belong in the dex. */
    public PetCollection keptPets() {
        PetCollection all = finder.savedPets().read();
        return all.withoutTried(teamIn(all).usualId());
    }
}
