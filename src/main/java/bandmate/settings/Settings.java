package bandmate.settings;

import bandmate.base.Words;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.Variant;
import bandmate.pet.store.SavedPet;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Protocol;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The value of each setting, parsed once, and where it came from. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    /** A later source overrides an earlier one. */
    public enum Source {
        DEFAULT,
        FILE,
        ENVIRONMENT,
        FLAG
    }

    private record Entry(Object value, String text, Source source) {}

    private final Map<Setting<?>, Entry> entries;

    private Settings(Map<Setting<?>, Entry> entries) {
        this.entries = entries;
    }

    /** These settings with a checked value on top. {@code what} names its place in an error. */
    public <T> Settings with(Setting<T> setting, String typed, Source source, String what) {
        T value = setting.value().read(typed, what);
        Map<Setting<?>, Entry> more = new HashMap<>(entries);
        more.put(setting, new Entry(value, Value.spelling(value, typed).toString(), source));
        return new Settings(more);
    }

    public Settings withEnvironment(Map<String, String> environment) {
        Settings settings = this;
        for (Setting<?> setting : Setting.ALL) {
            String typed = environment.getOrDefault(setting.variable(), "");
            if (!typed.isBlank()) {
                settings = settings.with(setting, typed, Source.ENVIRONMENT, setting.variable());
            }
        }
        return settings;
    }

    public Settings over(Settings weaker) {
        Map<Setting<?>, Entry> merged = new HashMap<>(weaker.entries);
        if (entries.containsKey(Setting.PET)
                && weaker.entries.containsKey(Setting.PET)
                && (!get(Setting.PET).equalsIgnoreCase(weaker.get(Setting.PET))
                        || weaker.entries.containsKey(Setting.INDIVIDUAL))) {
            // These describe the pet that is being overridden.
            merged.keySet()
                    .removeAll(List.of(
                            Setting.FORM, Setting.FEMALE, Setting.INDIVIDUAL, Setting.NICKNAME, Setting.PERSONALITY));
        }
        merged.putAll(entries);
        return new Settings(merged);
    }

    /** These settings with the keys that say which pet is meant replaced. */
    Settings withPet(ProjectPets.Choice pet) {
        Map<Setting<?>, Entry> changed = new HashMap<>(entries);
        Map.<Setting<?>, Object>of(
                        Setting.PET,
                        pet.pet(),
                        Setting.INDIVIDUAL,
                        pet.individual(),
                        Setting.FORM,
                        pet.variant().form(),
                        Setting.SHINY,
                        pet.variant().shiny(),
                        Setting.FEMALE,
                        pet.variant().female())
                .forEach((setting, value) -> changed.put(setting, new Entry(value, value.toString(), Source.FILE)));
        return new Settings(changed);
    }

    public Settings without(Collection<Setting<?>> dropped) {
        Map<Setting<?>, Entry> rest = new HashMap<>(entries);
        rest.keySet().removeAll(dropped);
        return new Settings(rest);
    }

    public Source source(Setting<?> setting) {
        Entry entry = entries.get(setting);
        return entry == null ? Source.DEFAULT : entry.source();
    }

    /** Empty for a setting with no value and no default. */
    public <T> Optional<T> find(Setting<T> setting) {
        Entry entry = entries.get(setting);
        return entry == null || entry.text().isEmpty()
                ? setting.byDefault()
                : Optional.of(setting.value().type().cast(entry.value()));
    }

    /** For a setting that has a default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow();
    }

    /** The value in its canonical spelling, or an empty string. */
    public String text(Setting<?> setting) {
        Entry entry = entries.get(setting);
        return entry == null || entry.text().isEmpty() ? setting.defaultText() : entry.text();
    }

    public PetRequest pet() {
        return new PetRequest(
                get(Setting.PET),
                new Variant(get(Setting.FORM), get(Setting.SHINY), get(Setting.FEMALE)),
                get(Setting.STYLE),
                text(Setting.INDIVIDUAL));
    }

    public Servers servers() {
        return new Servers(get(Setting.SPRITE_SERVER), get(Setting.RAW_SERVER), get(Setting.GIF_SERVER));
    }

    /** The pet with the nickname and personality that these settings give it. One that was asked for by its nickname keeps its own. */
    public SavedPet withNames(SavedPet pet) {
        boolean isAskedForByNickname = source(Setting.PET).compareTo(source(Setting.NICKNAME)) > 0
                && (pet.isCalled(get(Setting.PET)) || pet.wasCalled(get(Setting.PET)));
        return pet.named(
                find(Setting.NICKNAME).filter(any -> !isAskedForByNickname).orElse(pet.nickname()),
                find(Setting.PERSONALITY).orElse(pet.personality()));
    }

    /** Setting it is enough to ask for alerts, unless the user has turned them off. */
    public Optional<String> alertCommand() {
        return find(Setting.ALERT_COMMAND)
                .filter(any -> get(Setting.ALERT) != Alert.OFF || source(Setting.ALERT) == Source.DEFAULT);
    }

    public Overrides overrides() {
        return new Overrides(
                Words.find(Protocol.class, get(Setting.PROTOCOL)), Words.find(Glyphs.class, get(Setting.GLYPHS)));
    }
}
