package bandmate.settings;

import bandmate.base.files.Checkout;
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

    public PetSlot slotOf(String folder, Checkout checkout) {
        return stored.slotOf(folder, checkout);
    }

    /** A project's pet outranks the usual one, wherever that was named. A member is found by its id, so its settings name no pet. */
    public Settings forSlot(PetSlot slot) {
        if (slot instanceof PetSlot.Member) {
            return current.without(ConfigFile.OF_THE_PET);
        }
        ProjectPets.Choice choice =
                slot instanceof PetSlot.Project project ? stored.projects().get(project.folder()) : null;
        return choice == null ? current : current.without(ConfigFile.OF_THE_PET).withPet(choice);
    }

    public void setStored(StoredSettings latest) {
        if (!latest.equals(stored)) {
            stored = latest;
            current = given.over(stored.settings());
        }
    }

    /** A setting that the user changes while the band runs outranks its flag and its variable. */
    public void dropGiven(Collection<Setting<?>> changed) {
        given = given.without(changed);
        current = given.over(stored.settings());
    }
}
