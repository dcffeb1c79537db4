package bandmate.runtime.command;

import bandmate.Problem;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.store.PetFinder;
import bandmate.store.PetNames;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries out {@code set} and {@code unset} at a prompt. */
record SettingCommand(CommandContext band, CommandQueue queue) {
    private static final Set<Setting<?>> READ_AT_START =
            Set.of(Setting.SESSION, Setting.SPEED, Setting.DURATION, Setting.TRACE);

    /** What follows {@code set}. With no value it shows the setting, and with no key it shows them all. */
    record Typed(Optional<Setting<?>> setting, Optional<String> value) {
        static Typed of(String line) {
            String[] words = line.split("\\s*=\\s*|\\s+", 2);
            return new Typed(
                    line.isEmpty() ? Optional.empty() : Optional.of(named(words[0])),
                    words.length < 2 ? Optional.empty() : Optional.of(words[1]));
        }

        Optional<String> pet() {
            return value.filter(any -> setting.equals(Optional.of(Setting.PET)));
        }
    }

    void set(Typed typed) {
        if (typed.setting().isEmpty()) {
            tell(Setting.ALL.stream()
                    .filter(setting -> !Setting.SERVERS.contains(setting))
                    .map(this::describe)
                    .collect(Collectors.joining(", ")));
        } else if (typed.value().isEmpty()) {
            tell(describe(typed.setting().get()) + ". " + typed.setting().get().description());
        } else {
            change(typed.setting().get(), Words.unquoted(typed.value().get()));
        }
    }

    static Setting<?> named(String key) {
        return Setting.named(key.replaceFirst("^--", ""))
                .orElseThrow(
                        () -> new Problem("There is no setting '" + PlainText.fit(key, 30) + "'. 'set' lists them."));
    }

    /** For any setting but the pet, which {@link PetCommand} changes. An empty value unsets it. */
    void change(Setting<?> setting, String value) {
        if (setting.equals(Setting.NICKNAME) || setting.equals(Setting.PERSONALITY)) {
            rename(setting, String.valueOf(setting.value().read(value, setting.key())));
        } else if (Setting.WHICH_PET.contains(setting) && !value.isBlank()) {
            // These choose other art, which has to load before the choice is saved.
            Settings changed = band.settings().current().with(setting, value, Settings.Source.FILE, setting.key());
            queue.load(
                    (loaded, failed) -> band.petServices().loader().load(changed, loaded, failed),
                    art -> save(setting, value));
        } else {
            save(setting, value);
        }
    }

    private void save(Setting<?> setting, String value) {
        queue.changeSettings(
                band.config(),
                Map.of(setting, value),
                () -> tell(describe(setting) + (READ_AT_START.contains(setting) ? ", from the next start." : ".")));
    }

    /** The pet's record keeps the value. A setting that gives this pet another would outrank it, and is removed. */
    private void rename(Setting<?> setting, String value) {
        String id = band.world()
                .petId()
                .orElseThrow(() ->
                        new Problem("Your pet has not been loaded, so its " + setting.key() + " stays as it is."));
        String species = band.world().cards().get(0).listing().name();
        boolean isUsual = band.world().showsUsualPet();
        PetFinder finder = band.services().finder();
        Settings given = band.settings().given().without(List.of(setting));
        queue.write(
                () -> {
                    // The file's value is for this pet if the file names it, or if this band applies that value to it.
                    band.config()
                            .changeIf(
                                    stored -> stored.find(setting).isPresent()
                                            && (finder.isRequestFor(id, stored.pet())
                                                    || (isUsual
                                                            && given.over(stored)
                                                                    .find(setting)
                                                                    .isPresent())),
                                    Map.of(setting, ""));
                    new PetNames(finder, band.config()).update(id, pet -> pet.with(setting, value));
                },
                () -> {
                    if (isUsual) {
                        band.settings().dropGiven(List.of(setting));
                    }
                    String name = Optional.ofNullable(
                                    band.petServices().store().pets().get(id))
                            .map(pet -> pet.nameOr(species))
                            .orElse(species);
                    tell(name
                            + (value.isEmpty()
                                    ? " has no " + setting.key() + " now."
                                    : " has its new " + setting.key() + "."));
                });
    }

    private void tell(String answer) {
        band.notices().tell(answer);
    }

    private String describe(Setting<?> setting) {
        String value = band.settings().current().text(setting);
        return setting.key() + " is " + (value.isEmpty() ? "not set" : value);
    }
}
