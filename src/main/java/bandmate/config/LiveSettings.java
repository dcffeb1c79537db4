package bandmate.config;

import bandmate.catalog.PetRequest;
import java.util.List;
import java.util.Map;

/** The settings of a running band, which follow the config file under the flags and variables that it began with. */
public final class LiveSettings {
    private final ConfigFile file;
    private Settings given;
    private Settings stored;
    private Settings current;
    private String stamp;

    public LiveSettings(ConfigFile file, Settings given) {
        this.file = file;
        this.given = given;
        this.stamp = file.stamp();
        this.stored = file.read();
        this.current = given.over(stored);
    }

    public Settings current() {
        return current;
    }

    /** Returns whether the file has changed. A broken file is reported once, and the last good settings stay. */
    public boolean refresh() {
        String latest = file.stamp();
        if (latest.equals(stamp)) {
            return false;
        }
        stamp = latest;
        stored = file.read();
        current = given.over(stored);
        return true;
    }

    /** Keeps a pet that was chosen while running, which outranks the one that a flag named. */
    public void adopt(PetRequest pet) {
        file.adopt(pet);
        reloadOver(ConfigFile.OF_THE_PET);
    }

    /** Keeps a setting that was changed while running, which outranks its flag too. */
    public void change(Setting<?> setting, String value) {
        file.change(Map.of(setting, value));
        reloadOver(List.of(setting));
    }

    private void reloadOver(List<Setting<?>> changed) {
        given = given.without(changed);
        stamp = file.stamp();
        stored = file.read();
        current = given.over(stored);
    }
}
