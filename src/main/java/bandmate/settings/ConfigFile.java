package bandmate.settings;

import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.SafeFile;
import bandmate.base.json.FormatVersion;
import bandmate.pet.catalog.PetRequest;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The user's settings, in one JSON file that they may edit. A file that cannot be read is never overwritten. */
public record ConfigFile(Path path) {
    private static final int VERSION = 1;

    /** What describes one pet, and so does not carry over to the next. */
    public static final List<Setting<?>> OF_THE_PET = List.of(
            Setting.PET,
            Setting.SHINY,
            Setting.FEMALE,
            Setting.FORM,
            Setting.INDIVIDUAL,
            Setting.NICKNAME,
            Setting.PERSONALITY);

    public static ConfigFile in(Folders folders) {
        return new ConfigFile(folders.config().resolve("config.json"));
    }

    public Settings read() {
        String text = SafeFile.read(path);
        return text.isEmpty() ? Settings.DEFAULTS : settingsIn(ConfigText.of(text, path.toString()), Set.of());
    }

    private Settings settingsIn(ConfigText text, Set<Setting<?>> ignored) {
        Settings settings = Settings.DEFAULTS;
        for (ConfigOutline.Member member : text.outline().members()) {
            Optional<Setting<?>> setting = Setting.named(member.key()).filter(known -> !ignored.contains(known));
            Object value = member.value();
            if (member.key().equals(FormatVersion.KEY) && value instanceof Number version) {
                FormatVersion.require(version.doubleValue(), VERSION, path);
            } else if (setting.isPresent() && value != null && !value.equals("")) {
                String what =
                        path + ", line " + member.line() + ": " + setting.get().key();
                if (value instanceof Map || value instanceof List) {
                    throw new Problem(what + " must be a single value");
                }
                try {
                    settings = settings.with(setting.get(), value.toString(), Settings.Source.FILE, what);
                } catch (Problem.Usage wrong) {
                    throw new Problem(String.valueOf(wrong.getMessage()));
                }
            }
        }
        return settings;
    }

    public List<String> unknownKeys() {
        return ConfigText.of(SafeFile.read(path), path.toString()).outline().members().stream()
                .map(ConfigOutline.Member::key)
                .filter(key ->
                        !key.equals(FormatVersion.KEY) && Setting.named(key).isEmpty())
                .toList();
    }

    /** Sets each value, or unsets it where it is empty, all in one write. */
    public void change(Map<Setting<?>, String> changes) {
        SafeFile.update(path, before -> changed(before, changes));
    }

    private String changed(String before, Map<Setting<?>, String> changes) {
        ConfigText text = ConfigText.of(before, path.toString());
        // A wrong value may be replaced, but any other fault is for the user to mend.
        settingsIn(text, changes.keySet());
        for (Map.Entry<Setting<?>, String> change : changes.entrySet()) {
            Setting<?> setting = change.getKey();
            text = change.getValue().isBlank()
                    ? text.without(setting.key())
                    : text.with(setting.key(), setting.value().stored(change.getValue(), setting.key()));
        }
        if (text.find(FormatVersion.KEY).isEmpty()) {
            text = text.with(FormatVersion.KEY, VERSION);
        }
        return text.text();
    }

    /** Makes this the pet. The nickname and personality of the last one stay with it, in the saved pets. */
    public void adopt(PetRequest pet) {
        Map<Setting<?>, String> changes = new LinkedHashMap<>();
        OF_THE_PET.forEach(setting -> changes.put(setting, ""));
        changes.putAll(valuesFor(pet));
        change(changes);
    }

    /** The keys that say which pet is meant. One that is to be unset is empty. */
    public static Map<Setting<?>, String> valuesFor(PetRequest pet) {
        Map<Setting<?>, String> changes = new LinkedHashMap<>();
        changes.put(Setting.PET, pet.pet());
        changes.put(Setting.INDIVIDUAL, pet.individual());
        changes.put(Setting.SHINY, pet.variant().shiny() ? "true" : "");
        changes.put(Setting.FEMALE, pet.variant().female() ? "true" : "");
        changes.put(
                Setting.FORM,
                pet.variant().form() > 0 ? String.valueOf(pet.variant().form()) : "");
        return changes;
    }
}
