package bandmate.runtime;

import bandmate.agent.AgentTracker;
import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.config.ConfigFile;
import bandmate.config.Settings;
import bandmate.multiplexer.FocusWatcher;
import bandmate.remote.Links;
import bandmate.remote.RemoteAgents;
import bandmate.store.OffSwitch;
import bandmate.store.PetFinder;
import bandmate.store.SavedPets;
import bandmate.system.ProcessId;
import bandmate.system.TaskQueue;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a band needs from the world outside.
 *
 * @param given the flags and variables
 * @param downloads makes a download that reports its progress
 * @param hints records the hints that the user has been given
 * @param process the band's own
 * @param folder the folder that the band runs in
 * @param queues makes a queue of background work, by its thread's name
 */
public record Services(
        Clock clock,
        Settings given,
        ConfigFile config,
        Catalog catalog,
        BiFunction<Settings, Consumer<String>, Download> downloads,
        SavedPets savedPets,
        OffSwitch offSwitch,
        Inbox inbox,
        Claims hints,
        AgentTracker tracker,
        RemoteAgents remoteAgents,
        Links links,
        ProcessId process,
        String folder,
        Path home,
        BooleanSupplier batteryIsLow,
        Notifier notifier,
        Navigator navigator,
        FocusWatcher focusWatcher,
        Function<String, TaskQueue> queues) {
    public PetFinder finder() {
        return new PetFinder(catalog, savedPets);
    }
}
