package bandmate.settings;

import bandmate.catalog.PetRequest;
import bandmate.catalog.Servers;
import bandmate.catalog.Style;
import bandmate.catalog.Variant;
import bandmate.picture.CellSize;
import bandmate.terminal.Protocol;
import bandmate.text.Words;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The value of each setting, and where it came from. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    /** A later source overrides an earlier one. */
    public enum Source {
        DEFAULT,
        FILE,
        ENVIRONMENT,
        FLAG
    }

    private record Entry(String value, Source source) {}

    private final Map<Setting, Entry> entries;

    private Settings(Map<Setting, Entry> entries) {
        this.entries = entries;
    }

    /** These settings with a checked value on top. {@code what} names its place in an error. */
    public Settings with(Setting setting, String typed, Source source, String what) {
        Map<Setting, Entry> more = new HashMap<>(entries);
        more.put(setting, new Entry(setting.value().read(typed, what).toString(), source));
        return new Settings(more);
    }

    public Settings withEnvironment(Map<String, String> environment) {
        Settings settings = this;
        for (Setting setting : Setting.values()) {
            String typed = environment.getOrDefault(setting.variable(), "");
            if (!typed.isBlank()) {
                settings = settings.with(setting, typed, Source.ENVIRONMENT, setting.variable());
            }
        }
        return settings;
    }

    public Settings over(Settings weaker) {
        Map<Setting, Entry> merged = new HashMap<>(weaker.entries);
        if (entries.containsKey(Setting.PET)
                && weaker.entries.containsKey(Setting.PET)
                && !text(Setting.PET).equalsIgnoreCase(weaker.text(Setting.PET))) {
            // These describe the pet that is being overridden.
            merged.keySet().removeAll(List.of(Setting.FORM, Setting.FEMALE, Setting.NICKNAME, Setting.PERSONALITY));
        }
        merged.putAll(entries);
        return new Settings(merged);
    }

    public Settings without(Collection<Setting> dropped) {
        Map<Setting, Entry> rest = new HashMap<>(entries);
        rest.keySet().removeAll(dropped);
        return new Settings(rest);
    }

    public Source source(Setting setting) {
        Entry entry = entries.get(setting);
        return entry == null ? Source.DEFAULT : entry.source();
    }

    /** Empty for a setting with no value and no default. */
    public String text(Setting setting) {
        Entry entry = entries.get(setting);
        return entry == null || entry.value().isEmpty() ? setting.fallback() : entry.value();
    }

    public Optional<String> given(Setting setting) {
        String text = text(setting);
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    public boolean isOn(Setting setting) {
        return Boolean.parseBoolean(text(setting));
    }

    public PetRequest pet() {
        return new PetRequest(
                text(Setting.PET),
                new Variant(Integer.parseInt(text(Setting.FORM)), isOn(Setting.SHINY), isOn(Setting.FEMALE)),
                choice(Setting.STYLE, Style.class));
    }

    public <E extends Enum<E>> E choice(Setting setting, Class<E> type) {
        return Words.find(type, text(setting)).orElseThrow();
    }

    /** Empty for {@code auto}. */
    public Optional<Protocol> protocol() {
        return Words.find(Protocol.class, text(Setting.PROTOCOL));
    }

    public int rows(CellSize cell) {
        return given(Setting.ROWS).map(Integer::parseInt).orElse(cell.usualRows());
    }

    public Optional<Long> seed() {
        return given(Setting.SEED).map(Long::parseLong);
    }

    public double speed() {
        return Double.parseDouble(text(Setting.SPEED));
    }

    public Optional<Duration> duration() {
        return given(Setting.DURATION).map(typed -> Value.duration(typed, "duration"));
    }

    public Servers servers() {
        return new Servers(text(Setting.SPRITE_SERVER), text(Setting.RAW_SERVER), text(Setting.GIF_SERVER));
    }
}
