package bandmate.config;

import bandmate.system.Checkout;
import java.io.File;
import java.util.Collection;

/** The settings of a running band: the flags and variables that it was given, over what the files last held. It does no I/O. */
public final class LiveSettings {
    private Settings given;
    private StoredSettings stored;
    private Settings current;

    public LiveSettings(Settings given, StoredSettings stored) {
        this.given = given;
        this.stored = stored;
        this.current = given.over(stored.settings());
    }

    /** Settings compare by identity, so a host can tell cheaply that they may have changed. */
    public Settings current() {
        return current;
    }

    /** The flags and variables that still apply. */
    public Settings given() {
        return given;
    }

    /**
     * The project whose pet this folder has, or an empty string. A worktree has its repository's pet, unless a folder
     * within the worktree has its own.
     */
    public String projectOf(String folder, Checkout checkout) {
        String own = projectAround(folder);
        if (!checkout.isWorktree() || own.startsWith(checkout.worktree())) {
            return own;
        }
        String inherited = projectAround(checkout.inRepository(folder));
        return inherited.isEmpty() ? own : inherited;
    }

    /** The innermost project around this folder that has a pet of its own, or an empty string. */
    public String projectAround(String folder) {
        File around = new File(folder);
        while (around != null && !stored.projects().containsKey(around.getPath())) {
            around = around.getParentFile();
        }
        return around == null ? "" : around.getPath();
    }

    /** A project's pet outranks the usual one, wherever that was named. */
    public Settings forProject(String project) {
        ProjectPets.Choice choice = stored.projects().get(project);
        return choice == null ? current : current.withPet(choice.pet(), choice.variant(), choice.individual());
    }

    public void setStored(StoredSettings latest) {
        if (!latest.equals(stored)) {
            stored = latest;
            current = given.over(stored.settings());
        }
    }

    /** A setting that the user changes while the band runs outranks its flag and its variable. */
    public void dropGiven(Collection<Setting<?>> changed) {
        setGiven(given.without(changed));
    }

    /** Brings back the flags and variables for the pet, from an earlier {@link #given}. */
    public void restoreGivenPet(Settings earlier) {
        setGiven(earlier.only(ConfigFile.OF_THE_PET).over(given));
    }

    private void setGiven(Settings latest) {
        given = latest;
        current = given.over(stored.settings());
    }
}
