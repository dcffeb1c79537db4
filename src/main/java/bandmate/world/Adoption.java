package bandmate.world;

import bandmate.Problem;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Vitals;
import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Variant;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.store.PetSaver;
import bandmate.store.SavedPet;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Predicate;

/** Which pet the settings ask for, and the creature that lives as it. Our own pet stands in until another is ready. */
public final class Adoption {
    /** Where the user is told how a change of pet goes. */
    public interface Listener {
        void progress(String text);

        void tell(String message);
    }

    private final LiveSettings settings;
    private final PetLoader loader;
    private final PetSaver saver;
    private final PetTime time;
    private final InstantSource wallClock;
    private final Listener listener;
    private final Optional<Trace> trace;
    private Creature creature;
    private PetRequest wanted;

    /** The request that the creature answers to; empty while it stands in. */
    private Optional<PetRequest> fulfilled = Optional.empty();

    private boolean chosenByUser;
    private boolean visible;

    /** Fails if the pet cannot be found, or its files or the trace's are bad, before anything has been drawn. */
    public Adoption(
            LiveSettings settings,
            PetLoader loader,
            PetSaver saver,
            PetTime time,
            InstantSource wallClock,
            Listener listener) {
        this.settings = settings;
        this.loader = loader;
        this.saver = saver;
        this.time = time;
        this.wallClock = wallClock;
        this.listener = listener;
        this.wanted = settings().pet();
        Listing listing = loader.find(wanted);
        Optional<PetArt> ready = loader.readNow(listing);
        this.trace = settings()
                .find(Setting.TRACE)
                .map(file -> new Trace(Path.of(file), problem -> listener.tell(String.valueOf(problem.getMessage()))));
        this.fulfilled = ready.map(art -> wanted);
        PetArt art = ready.or(() -> loader.readNow(Catalog.own(Variant.USUAL))).orElseThrow();
        SavedPet saved = loadRecord(art);
        this.creature = new Creature(art, saved, startingVitals(saved), settings(), time, trace, 0);
        if (ready.isEmpty()) {
            loader.load(listing);
        }
    }

    private Settings settings() {
        return settings.current();
    }

    Creature creature() {
        return creature;
    }

    /** Switches to a pet that the user has just named, and keeps it for next time. */
    public void adopt(PetRequest request) {
        loader.load(loader.find(request));
        chosenByUser = true;
    }

    /** Brings the creature into line with settings that have changed. */
    public void followSettings() {
        if (!settings().pet().equals(wanted)) {
            wanted = settings().pet();
            chosenByUser = false;
            loader.cancel();
            listener.progress("");
            loader.load(loader.find(wanted));
            return;
        }
        SavedPet saved = loadRecord(creature.art());
        if (creature.canBecome(saved, settings())) {
            // When it was last seen stays as it was, so that it still catches up with a life lived in another band.
            creature.setSaved(creature.saved().named(saved.nickname(), saved.personality()));
        } else {
            replace(creature.art(), saved, creature.pet().vitals());
        }
    }

    /** Returns whether the config file now names another pet, which the other pets should hear of. */
    public boolean hear(PetLoader.Report report) {
        if (!loader.isLatest(report)) {
            return false;
        }
        listener.progress(report instanceof PetLoader.Progress progress ? progress.text() : "");
        if (report instanceof PetLoader.Failed failed) {
            listener.tell(String.valueOf(failed.problem().getMessage()));
        } else if (report instanceof PetLoader.Loaded loaded) {
            boolean kept = chosenByUser && keepChoice(loaded.art().listing());
            welcome(loaded, chosenByUser && !kept ? loaded.art().listing().request() : wanted);
            return kept;
        }
        return false;
    }

    private boolean keepChoice(Listing listing) {
        try {
            settings.adopt(listing.request());
            wanted = settings().pet();
            return true;
        } catch (Problem problem) {
            listener.tell("the choice is not kept: " + problem.getMessage());
            return false;
        }
    }

    private void welcome(PetLoader.Loaded loaded, PetRequest request) {
        save(0);
        fulfilled = Optional.of(request);
        SavedPet saved = loadRecord(loaded.art());
        replace(loaded.art(), saved, startingVitals(saved));
        save(0);
        creature.pet().notice(Cue.START);
        if (!loaded.credits().isEmpty()) {
            listener.tell(loaded.credits());
        }
    }

    private void replace(PetArt art, SavedPet saved, Vitals vitals) {
        creature = new Creature(
                art,
                saved,
                vitals,
                settings(),
                time,
                trace,
                creature.pet().pose().position());
    }

    /** A nickname in the settings is for the pet that they name, which may not be the one on show. */
    private SavedPet loadRecord(PetArt art) {
        SavedPet stored = saver.load(art.listing().key());
        SavedPet named = fulfilled.equals(Optional.of(settings().pet())) ? stored.namedBy(settings()) : stored;
        if (!named.equals(stored)) {
            saver.name(art.listing().key(), settings());
        }
        return named;
    }

    /** A seed promises the same life again, which yesterday's mood would spoil. */
    private Vitals startingVitals(SavedPet saved) {
        return isSeeded() ? Vitals.FRESH : saved.vitalsAt(wallClock.instant());
    }

    private boolean isSeeded() {
        return settings().find(Setting.SEED).isPresent();
    }

    /** While it was hidden, the pet may have lived on in another band. */
    void setVisible(boolean nowVisible) {
        if (nowVisible == visible) {
            return;
        }
        if (visible) {
            save(0);
        }
        visible = nowVisible;
        if (isTheRealPet() && time.millis() > 0) {
            SavedPet latest = saver.load(creature.key());
            if (latest.lastSeen().isAfter(creature.saved().lastSeen())) {
                creature.setSaved(latest.named(
                        creature.saved().nickname(), creature.saved().personality()));
                creature.pet().restore(latest.vitalsAt(wallClock.instant()));
            }
        }
    }

    /** A life that nobody sees, or that a seed has set up, is not the one to keep. */
    private boolean isTheRealPet() {
        return fulfilled.isPresent() && visible && !isSeeded();
    }

    /** {@code isFirst} is asked with the pet's key, and says whether no other band has counted this turn for it. */
    void countTurn(Predicate<String> isFirst) {
        if (fulfilled.isPresent()) {
            creature.setSaved(creature.saved().withMoreTurns(1));
            save(isFirst.test(creature.key()) ? 1 : 0);
        }
    }

    void save(long moreTurns) {
        Optional<Vitals> vitals = isTheRealPet() ? Optional.of(creature.pet().vitals()) : Optional.empty();
        vitals.ifPresent(latest -> creature.setSaved(creature.saved().withVitals(latest, wallClock.instant())));
        if (fulfilled.isPresent()) {
            saver.save(creature.key(), moreTurns, vitals);
        }
    }

    void close() {
        save(0);
        saver.close();
    }
}
