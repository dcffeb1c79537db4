package bandmate.runtime;

import bandmate.agent.AgentTracker;
import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.config.LiveSettings;
import bandmate.config.Settings;
import bandmate.store.PetFinder;
import bandmate.store.SavedPets;
import bandmate.system.ProcessId;
import bandmate.system.TaskQueue;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a band needs from the world outside.
 *
 * @param downloads makes a download that reports its progress
 * @param hints those that the user has been given
 * @param process our own
 * @param folder the one that the band runs in
 * @param notifier shows a desktop notification, and says whether it could
 * @param queues makes a queue of background work, by its thread's name
 */
public record Services(
        Clock clock,
        LiveSettings settings,
        Catalog catalog,
        BiFunction<Settings, Consumer<String>, Download> downloads,
        SavedPets savedPets,
        Inbox inbox,
        Claims hints,
        AgentTracker tracker,
        ProcessId process,
        String folder,
        BooleanSupplier batteryIsLow,
        Predicate<String> notifier,
        Navigator navigator,
        Function<String, TaskQueue> queues) {
    public PetFinder finder() {
        return new PetFinder(catalog, savedPets);
    }
}
