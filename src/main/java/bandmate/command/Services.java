package bandmate.command;

import bandmate.agent.inbox.Inbox;
import bandmate.base.concurrent.Clock;
import bandmate.base.files.Folders;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.store.OffSwitch;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPets;
import bandmate.settings.ConfigFile;
import bandmate.settings.PetChoices;
import bandmate.settings.Settings;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * What commands and bands need from the machine. A test gives its own.
 *
 * @param downloads makes a download that reports its progress
 */
public record Services(
        Clock clock,
        Map<String, String> environment,
        Catalog catalog,
        BiFunction<Settings, Consumer<String>, Download> downloads,
        Notifier notifier,
        Navigator navigator) {
    public Folders folders() {
        return Folders.of(environment);
    }

    public ConfigFile config() {
        return ConfigFile.in(folders());
    }

    public SavedPets savedPets() {
        return new SavedPets(SavedPets.in(folders()).path(), clock);
    }

    public PetFinder finder() {
        return new PetFinder(catalog, savedPets());
    }

    public PetChoices choices() {
        return new PetChoices(config(), finder());
    }

    public OffSwitch offSwitch() {
        return OffSwitch.in(folders());
    }

    public Inbox inbox() {
        return new Inbox(folders().inbox());
    }
}
