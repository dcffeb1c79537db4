package bandmate.runtime;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.text.PlainText;
import bandmate.world.Adoptions;
import bandmate.world.World;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries out {@code set} and {@code unset} at a prompt. */
record SettingChoice(LiveSettings settings, World world, Adoptions adoptions) {
    private static final Set<Setting<?>> READ_AT_START =
            Set.of(Setting.SESSION, Setting.SPEED, Setting.DURATION, Setting.TRACE);

    /** With no value it only tells, and with no key it tells of all. */
    String set(String typed) {
        String[] words = typed.split("\\s*=\\s*|\\s+", 2);
        if (typed.isEmpty()) {
            return Setting.ALL.stream()
                    .filter(setting -> !setting.value().label().equals("URL"))
                    .map(this::describe)
                    .collect(Collectors.joining(", "));
        }
        Setting<?> setting = named(words[0]);
        return words.length < 2
                ? describe(setting) + ". " + setting.description()
                : change(setting, words[1].replaceFirst("^([\"'])(.*)\\1$", "$2"));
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
