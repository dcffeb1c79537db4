package bandmate.band;

import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.session.Evidence;
import bandmate.session.Inbox;
import bandmate.settings.LiveSettings;
import bandmate.settings.SavedPets;
import bandmate.settings.Settings;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What a band needs from the world outside. {@code downloads} makes a download that reports its progress. */
public record Supplies(
        LiveSettings settings,
        Catalog catalog,
        BiFunction<Settings, Consumer<String>, Download> downloads,
        SavedPets savedPets,
        Inbox inbox,
        Evidence evidence,
        BooleanSupplier batteryIsLow) {}
