package bandmate.command.settings;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.command.AlertScript;
import bandmate.command.Call;
import bandmate.command.Services;
import bandmate.command.pets.Adoption;
import bandmate.command.pets.PetCommand;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.store.Card;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Alert;
import bandmate.settings.ConfigFile;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads and changes settings, for {@code set}, {@code unset} and {@code config}.
 *
 * @param isForConfig whether it is the config file that the user means, and not the pet in front of them. The pet is then
 *     always the usual one, and no change needs the network.
 */
record SettingEditor(Call call, boolean isForConfig) {
    private static final Set<Setting<?>> READ_AT_START =
            Set.of(Setting.SESSION, Setting.SPEED, Setting.DURATION, Setting.TRACE);

    private static final List<Setting<?>> KEPT_BY_THE_PET = List.of(Setting.NICKNAME, Setting.PERSONALITY);

    static Setting<?> named(String key) {
        return Setting.named(key)
                .orElseThrow(() -> new Problem.Usage("there is no setting '" + PlainText.fit(key, 30) + "'. "
                        + Words.nearest(key, Setting.KEYS)
                                .map(near -> "Did you mean " + near + "?")
                                .orElse("See 'bandmate config list'.")));
    }

    /** Keys, and then the values of the key. */
    static List<String> candidatesAfter(List<String> earlier) {
        return earlier.isEmpty()
                ? Setting.KEYS
                : Setting.named(earlier.get(0))
                        .filter(any -> earlier.size() == 1)
                        .map(setting -> setting.equals(Setting.PET)
                                ? Catalog.names()
                                : setting.value().choices())
                        .orElse(List.of());
    }

    /** Empty if it is random, or cannot be found. */
    private Optional<Listing> pet() {
        Settings settings = call.settings();
        if (isForConfig
                || (call.caller().here().pets().isEmpty()
                        && settings.get(Setting.PET).equalsIgnoreCase(Catalog.RANDOM))) {
            return call.services().finder().findChosen(settings.pet());
        }
        try {
            return Optional.of(call.pets().subjects().get(0));
        } catch (Problem missing) {
            return Optional.empty();
        }
    }

    /** The value that is in force, or an empty string. */
    String valueOf(Setting<?> setting) {
        boolean isThePets = KEPT_BY_THE_PET.contains(setting) || (setting.equals(Setting.PET) && !isForConfig);
        Optional<Card> card = isThePets ? pet().map(call.pets()::cardOf) : Optional.empty();
        return PlainText.of(card.map(pet -> setting.equals(Setting.PET)
                        ? call.services().finder().titleOfKind(pet.listing().key())
                        : setting.equals(Setting.NICKNAME)
                                ? pet.saved().nickname()
                                : pet.saved().personality())
                .orElseGet(() -> call.settings().text(setting)));
    }

    String describe(Setting<?> setting) {
        String value = valueOf(setting);
        return setting.key() + " is " + (value.isEmpty() ? "not set" : value);
    }

    /** An empty value unsets it. */
    void change(Setting<?> setting, String value) {
        if (setting.equals(Setting.PET)) {
            changePet(value);
        } else if (KEPT_BY_THE_PET.contains(setting) && pet().isPresent()) {
            rename(pet().orElseThrow(), setting, String.valueOf(setting.value().read(value, setting.key())));
        } else {
            Map<Setting<?>, String> changes = new LinkedHashMap<>(
                    Setting.WHICH_PET.contains(setting) ? prepareOtherArt(setting, value) : Map.of());
            changes.put(setting, value);
            if (setting.equals(Setting.ALERT_COMMAND)
                    && !value.isBlank()
                    && call.settings().get(Setting.ALERT) == Alert.OFF) {
                // An "off" that the user set earlier would silence the command.
                changes.put(Setting.ALERT, "");
            }
            Optional<Listing> before = isForConfig || !Setting.VARIANT.contains(setting)
                    ? Optional.empty()
                    : call.services().finder().findChosen(call.settings().pet());
            save(changes);
            String saved = value.isBlank()
                    ? setting.defaultText()
                    : Settings.DEFAULTS
                            .with(setting, value, Settings.Source.FILE, setting.key())
                            .text(setting);
            call.say(setting.key() + " is " + (saved.isEmpty() ? "not set" : PlainText.of(saved))
                    + (READ_AT_START.contains(setting) ? ", from the next start." : "."));
            before.ifPresent(this::tellIfAnotherPet);
            tryAlertAfter(changes);
        }
    }

    private void tellIfAnotherPet(Listing before) {
        PetFinder finder = call.services().finder();
        SavedPet former = finder.readable().pets().get(before.id());
        if (former != null && !isNamedBy(call.services().choices().readConfig(), before)) {
            call.say("That makes it another pet. " + former.nameOr(before.fullName()) + " keeps its level.");
        }
    }

    void save(Map<Setting<?>, String> changes) {
        call.services().config().change(changes);
        call.wakeBands(changes.keySet());
    }

    /** Sends a trial if the changes have turned notifications on, or have set the user's command. */
    void tryAlertAfter(Map<Setting<?>, String> changes) {
        String command = changes.getOrDefault(Setting.ALERT_COMMAND, "").strip();
        if (Words.of(Alert.DESKTOP).equalsIgnoreCase(changes.get(Setting.ALERT))) {
            call.caller().sendTrialAlert();
        } else if (!command.isEmpty() && call.services().offSwitch().read().isOffAt(call.now())) {
            call.say("It gets no trial now, because bandmate is off.");
        } else if (!command.isEmpty()) {
            call.say("It gets a trial alert now.");
            call.caller().sendTrialTo(new AlertScript(command, call.services()));
        }
    }

    private void changePet(String value) {
        Adoption adoption = new Adoption(call);
        if (value.isEmpty() && !isForConfig && PetCommand.hasProjectsPet(call)) {
            PetCommand.choose(PetCommand.USUAL, call);
        } else if (value.isEmpty() || value.equalsIgnoreCase(Catalog.RANDOM)) {
            adoption.chooseWord(value);
            call.say("pet is " + call.services().choices().readConfig().text(Setting.PET) + ".");
        } else if (isForConfig) {
            adoption.chooseUsual(call.pets().loadOrPostpone(adoption.usualNamed(value)), "");
        } else {
            PetCommand.choose(value, call);
        }
    }

    /** Loads the art that the change calls for. Returns the keys that name the pet as it is now, if the file's are outdated. */
    private Map<Setting<?>, String> prepareOtherArt(Setting<?> setting, String value) {
        if (!isForConfig && !value.isBlank()) {
            call.pets()
                    .load(call.pets()
                            .find(call.settings()
                                    .with(setting, value, Settings.Source.FILE, setting.key())
                                    .pet()));
        }
        if (call.services().finder().readable().idByChoice().isEmpty()) {
            return Map.of();
        }
        PetRequest current = call.services().choices().readConfig().pet();
        return current.equals(call.services().config().read().pet()) ? Map.of() : ConfigFile.valuesFor(current);
    }

    /** The pet's record keeps the value. A value for this pet in the config file would outrank it, and is removed. */
    private void rename(Listing pet, Setting<?> setting, String value) {
        Services services = call.services();
        Settings stored = services.choices().readConfig();
        boolean isUsual = isNamedBy(call.settings(), pet);
        if (stored.find(setting).isPresent()
                && (isNamedBy(stored, pet)
                        || (isUsual
                                && call.given()
                                        .without(List.of(setting))
                                        .over(stored)
                                        .find(setting)
                                        .isPresent()))) {
            services.config().change(Map.of(setting, ""));
        }
        services.choices()
                .changePet(
                        pet.id(),
                        saved -> setting.equals(Setting.NICKNAME)
                                ? saved.named(value, saved.personality())
                                : saved.named(saved.nickname(), value));
        call.wakeBands(isUsual ? List.of(setting) : List.of());
        call.say(services.savedPets().get(pet.id()).nameOr(pet.name())
                + (value.isEmpty() ? " has no " + setting.key() + " now." : " has its new " + setting.key() + "."));
    }

    /** Random settings name whichever pet they gave. */
    private boolean isNamedBy(Settings settings, Listing pet) {
        return call.services()
                .finder()
                .findChosen(settings.pet())
                .map(named -> named.id().equals(pet.id()))
                .orElse(true);
    }
}
