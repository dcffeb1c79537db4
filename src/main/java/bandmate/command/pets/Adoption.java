package bandmate.command.pets;

import bandmate.agent.model.Labels;
import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.command.Call;
import bandmate.command.Services;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.settings.ConfigFile;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Saves the user's choice of pet, and welcomes the pet. Load a pet before it is chosen. */
public record Adoption(Call call) {

    /** The last change of the usual pet, which {@code pet here} can still limit to one project. Each is an id, or null for a random pet. */
    private record UndoableChoice(
            @Nullable String chosen, @Nullable String former) {}

    private Services services() {
        return call.services();
    }

    /** The pet that these words mean as the usual one. Keys such as shiny count if they were set before any pet was chosen. */
    public Listing usualNamed(String words) {
        Settings stored = services().choices().readConfig();
        boolean hasEarlyKeys = stored.source(Setting.PET) == Settings.Source.DEFAULT
                && Setting.VARIANT.stream().anyMatch(key -> stored.source(key) == Settings.Source.FILE);
        return hasEarlyKeys
                ? call.pets()
                        .find(new PetRequest(
                                words, stored.pet().variant(), call.settings().get(Setting.STYLE)))
                : call.pets().named(words);
    }

    public void chooseUsual(Listing pet, String hint) {
        saveUsual(services().choices().requestFor(pet));
        welcome(pet, "It is your usual pet now." + hint);
    }

    /** For {@code random}, or an empty string for the default, where there is no particular pet to load. */
    public void chooseWord(String word) {
        saveUsual(new PetRequest(word, Variant.USUAL, Style.SKY));
    }

    private void saveUsual(PetRequest request) {
        Settings before = services().choices().readConfig();
        Optional<String> former = usualId();
        // The names in the config file are the former pet's, and leave the file with it.
        if (former.isPresent()
                && (before.find(Setting.NICKNAME).isPresent()
                        || before.find(Setting.PERSONALITY).isPresent())) {
            services().choices().changePet(former.get(), before::withNames);
        }
        services().config().adopt(request);
        Optional<String> usual = usualId();
        if (!former.equals(usual)) {
            SafeFile.update(
                    lastChoiceFile(),
                    earlier -> Json.write(new UndoableChoice(usual.orElse(null), former.orElse(null))));
            former.ifPresent(id -> usual.ifPresent(member -> swapOnTeam(member, id)));
        }
        call.wakeBands(ConfigFile.OF_THE_PET);
    }

    private Optional<String> usualId() {
        return services()
                .finder()
                .findChosen(services().choices().readConfig().pet())
                .map(Listing::id);
    }

    private Path lastChoiceFile() {
        return services().folders().state().resolve("last-choice.json");
    }

    /** When a member becomes the usual pet, the former usual pet takes its place on the team. */
    private void swapOnTeam(String member, String former) {
        if (services().finder().readable().team().contains(member)) {
            services()
                    .savedPets()
                    .change(pets -> pets.withPet(former, call.now(), UnaryOperator.identity())
                            .withTeam(pets.team().stream()
                                    .map(id -> id.equals(member) ? former : id)
                                    .distinct()
                                    .toList()));
        }
    }

    /** {@code undoCommand} is what the user would type to take the project's pet away again. */
    public void chooseFor(String folder, Listing pet, String undoCommand) {
        ProjectPets.beside(services().config())
                .change(folder, Optional.of(services().choices().requestFor(pet)));
        call.wakeBands();
        welcome(pet, "It is the pet of " + Labels.ofFolder(folder) + " now. '" + undoCommand + "' undoes that.");
    }

    public void chooseNoneFor(String folder) {
        ProjectPets.beside(services().config()).change(folder, Optional.empty());
        call.wakeBands();
        call.say(Labels.ofFolder(folder) + " has the usual pet.");
    }

    /** Keeps the last choice for one project alone. The usual pet from before it comes back, unless the config file has been edited since. */
    void narrowUsualTo(String folder, String undoCommand) {
        String text = SafeFile.read(lastChoiceFile());
        UndoableChoice last = Json.read(
                UndoableChoice.class,
                Json.isBlank(text) ? "{}" : text,
                lastChoiceFile().toString());
        String chosen = last.chosen();
        String former = last.former();
        if (chosen == null) {
            throw new Problem.Usage("say which pet, as in 'bandmate pet eevee here'");
        }
        Style style = call.settings().get(Setting.STYLE);
        chooseFor(folder, services().finder().findById(chosen, style), undoCommand);
        if (usualId().equals(Optional.of(chosen))) {
            saveUsual(
                    former == null
                            ? new PetRequest(Catalog.RANDOM, Variant.USUAL, style)
                            : services()
                                    .choices()
                                    .requestFor(services().finder().findById(former, style)));
        }
        SafeFile.update(lastChoiceFile(), used -> "{}");
    }

    /** {@code news} follows the greeting, and the credit follows that. */
    public void welcome(Listing pet, String news) {
        call.say("Welcome, "
                + services().finder().readable().get(pet.id(), call.now()).nameOr(pet.fullName()) + "! " + news);
        call.pets().credit(pet);
    }
}
