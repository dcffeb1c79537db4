package bandmate.config;

import bandmate.system.SafeFile;
import java.util.Map;

/** What the config file and the projects' file hold. */
public record StoredSettings(Settings settings, Map<String, ProjectPets.Choice> projects) {
    public static final StoredSettings NONE = new StoredSettings(Settings.DEFAULTS, Map.of());

    public static StoredSettings read(ConfigFile config) {
        return new StoredSettings(config.read(), ProjectPets.beside(config).read());
    }

    /** Differs whenever either file has been written. */
    public static String stamp(ConfigFile config) {
        return SafeFile.stamp(config.path())
                .concat(SafeFile.stamp(ProjectPets.beside(config).path()));
    }
}
