package bandmate.config;

import bandmate.catalog.PetRequest;
import bandmate.system.SafeFile;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of a running band, which follow their files under the flags and variables that it began with. */
public final class LiveSettings {
    private final ConfigFile file;
    private final ProjectPets projectFile;
    private Settings given;
    private Settings current;
    private Map<String, ProjectPets.Choice> projects;
    private String stamp;

    public LiveSettings(ConfigFile file, Settings given) {
        this.file = file;
        this.projectFile = ProjectPets.beside(file);
        this.given = given;
        this.stamp = stamp();
        this.current = given.over(file.read());
        this.projects = projectFile.read();
    }

    private String stamp() {
        return SafeFile.stamp(file.path()).concat(SafeFile.stamp(projectFile.path()));
    }

    public ConfigFile file() {
        return file;
    }

    public Settings current() {
        return current;
    }

    /** The innermost project around this folder that has a pet of its own, or an empty string. */
    public String projectOf(String folder) {
        File around = new File(folder);
        while (around != null && !projects.containsKey(around.getPath())) {
            around = around.getParentFile();
        }
        return around == null ? "" : around.getPath();
    }

    /** A project's pet outranks the usual one, wherever that was named. */
    public Settings forProject(String project) {
        ProjectPets.Choice choice = projects.get(project);
        return choice == null ? current : current.withPet(choice.pet(), choice.variant(), choice.individual());
    }

    /** Returns whether a file has changed. A broken file is reported once, and the last good settings stay. */
    public boolean refresh() {
        if (stamp().equals(stamp)) {
            return false;
        }
        reloadOver(List.of());
        return true;
    }

    /** Keeps a pet that was chosen while running, which outranks the one that a flag named. */
    public void adopt(PetRequest pet) {
        file.adopt(pet);
        reloadOver(ConfigFile.OF_THE_PET);
    }

    /** With no pet, the project goes back to the usual one. */
    public void adoptFor(String folder, Optional<PetRequest> pet) {
        projectFile.change(folder, pet);
        reloadOver(List.of());
    }

    /** Keeps settings that were changed while running, which outrank their flags too. */
    public void change(Map<Setting<?>, String> changes) {
        file.change(changes);
        reloadOver(changes.keySet());
    }

    private void reloadOver(Collection<Setting<?>> changed) {
        given = given.without(changed);
        stamp = stamp();
        Settings stored = file.read();
        projects = projectFile.read();
        current = given.over(stored);
    }
}
