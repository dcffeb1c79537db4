package bandmate.runtime.command;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.ActivePets;
import bandmate.world.World;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries out {@code set} and {@code unset} at a prompt. */
record SettingCommand(LiveSettings settings, World world, ActivePets adoptions) {
    private static final Set<Setting<?>> READ_AT_START =
            Set.of(Setting.SESSION, Setting.SPEED, Setting.DURATION, Setting.TRACE);

    /** What follows {@code set}. With no value it only tells, and with no key it tells of all. */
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

    String set(Typed typed) {
        if (typed.setting().isEmpty()) {
            return Setting.ALL.stream()
                    .filter(setting -> !Setting.SERVERS.contains(setting))
                    .map(this::describe)
                    .collect(Collectors.joining(", "));
        }
        Setting<?> setting = typed.setting().get();
        return typed.value()
                .map(value -> change(setting, Words.unquoted(value)))
                .orElseGet(() -> describe(setting) + ". " + setting.description());
    }

    String unset(String key) {
        return change(named(key), "");
    }

    private static Setting<?> named(String key) {
        return Setting.named(key.replaceFirst("^--", ""))
                .orElseThrow(
                        () -> new Problem("There is no setting '" + PlainText.fit(key, 30) + "'. 'set' lists them."));
    }

    private String change(Setting<?> setting, String value) {
        if (setting.equals(Setting.NICKNAME) || setting.equals(Setting.PERSONALITY)) {
            world.rename(setting, String.valueOf(setting.value().read(value, setting.key())));
            return world.name()
                    + (value.isEmpty() ? " has no " + setting.key() + " now." : " has its new " + setting.key() + ".");
        } else if (setting.equals(Setting.PET)) {
            settings.adopt(PetRequest.typed(Catalog.OWN_PET, Style.SKY));
        } else {
            settings.change(Map.of(setting, value));
        }
        adoptions.followSettings();
        return describe(setting) + (READ_AT_START.contains(setting) ? ", from the next start." : ".");
    }

    private String describe(Setting<?> setting) {
        String value = settings.current().text(setting);
        return setting.key() + " is " + (value.isEmpty() ? "not set" : value);
    }
}
