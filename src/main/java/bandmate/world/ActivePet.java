package bandmate.world;

import bandmate.Problem;
import bandmate.behaviour.Birth;
import bandmate.behaviour.Pet;
import bandmate.behaviour.Traits;
import bandmate.behaviour.Vitals;
import bandmate.catalog.Evolution;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.store.Card;
import bandmate.store.SavedPet;
import bandmate.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The pet that the settings ask for, for one project or for all the rest: its art and its record. Another pet stands in
 * until it is ready. Several creatures may live as it, and the first of them has the mood that is saved.
 */
final class ActivePet {
    private static final int NO_LOAD = -1;

    private final WorldServices services;
    private final String project;
    private PetArt art;
    private SavedPet saved;
    private PetRequest wanted;
    /** The request that the art answers to; empty while it stands in. */
    private Optional<PetRequest> fulfilled = Optional.empty();

    private @Nullable List<Evolution> evolutions;
    private @Nullable Creature lead;
    private Vitals vitalsWithNoLead;
    private Duration apart = Duration.ZERO;
    private int load = NO_LOAD;
    /** Present while a pet that the user has just named is loading: what to say once it is kept. */
    private Optional<String> confirmation = Optional.empty();

    private boolean visible;

    /** {@code project} is a folder that has a pet of its own, or empty for the usual pet. */
    private ActivePet(WorldServices services, String project, PetArt art, boolean standsIn) {
        this.services = services;
        this.project = project;
        this.art = art;
        this.wanted = settings().pet();
        this.fulfilled = standsIn ? Optional.empty() : Optional.of(wanted);
        this.saved = loadRecord();
        this.vitalsWithNoLead = startingVitals();
    }

    /** Reads the art at once if it is here. Fails if the pet cannot be found, or its files are bad. */
    static ActivePet now(WorldServices services, String project) {
        PetRequest request = services.settings().forProject(project).pet();
        Optional<Listing> listing = services.loader().find(request);
        Optional<PetArt> ready = listing.flatMap(services.loader()::readNow);
        ActivePet adoption =
                new ActivePet(services, project, ready.orElseGet(services.loader()::readOwn), ready.isEmpty());
        adoption.load = ready.isEmpty()
                ? services.loader().load(listing.map(Listing::request).orElse(request))
                : NO_LOAD;
        return adoption;
    }

    static ActivePet inBackground(WorldServices services, String project, PetArt standIn) {
        ActivePet adoption = new ActivePet(services, project, standIn, true);
        try {
            adoption.load = services.loader().load(adoption.wanted);
        } catch (Problem problem) {
            services.listener().report(problem);
        }
        return adoption;
    }

    private Settings settings() {
        return services.settings().forProject(project);
    }

    PetArt art() {
        return art;
    }

    Individual individual() {
        return new Individual(art, saved.personality(), birth(), settings().get(Setting.BRAIN));
    }

    private Birth birth() {
        return saved.lineage()
                .birth()
                .orElseGet(() -> Birth.of(art.listing().species(), art.sprite().repertoire()));
    }

    int level() {
        return fulfilled.isPresent() ? saved.growth().level() : 0;
    }

    Card card() {
        return new Card(
                art.listing(),
                saved,
                Traits.of(birth(), saved.personality()),
                evolutions(),
                services.wallClock().instant());
    }

    private List<Evolution> evolutions() {
        evolutions = evolutions == null ? services.loader().evolutionsOf(art.listing()) : evolutions;
        return evolutions;
    }

    boolean isReadyToEvolve() {
        return level() >= Evolution.LOWEST_LEVEL && evolutions().stream().anyMatch(step -> step.level() <= level());
    }

    boolean standsIn() {
        return fulfilled.isEmpty();
    }

    private String id() {
        return art.listing().id();
    }

    String name() {
        return saved.nameOr(art.listing().name());
    }

    String describe(Pet pet) {
        return name() + " feels " + Words.of(pet.emotion()) + ": "
                + saved.withVitals(pet.vitals(), saved.lastSeen()).describe() + ".";
    }

    Vitals vitals() {
        return lead == null ? vitalsWithNoLead : lead.pet().vitals();
    }

    /** Switches to a pet that the user has just named, and keeps it for next time. */
    void adopt(PetRequest request, String afterwards) {
        load = services.loader().load(request);
        confirmation = Optional.of(afterwards);
    }

    /** The pet keeps it. A setting that gives it another would outrank that, and so goes. */
    void rename(Setting<?> setting, String value) {
        if (settings().source(setting) != Settings.Source.DEFAULT) {
            services.settings().change(Map.of(setting, ""));
        }
        saved = saved.with(setting, value);
        services.saver().name(id(), pet -> pet.with(setting, value));
    }

    /** Comes into line with settings that have changed. */
    void followSettings() {
        if (!settings().pet().equals(wanted)) {
            wanted = settings().pet();
            cancelLoad();
            load = services.loader().load(wanted);
        } else {
            // When it was last seen stays as it was, so that it still catches up with a life lived in another band.
            SavedPet latest = loadRecord();
            saved = saved.named(latest.nickname(), latest.personality());
        }
    }

    /** Takes in what has been saved elsewhere. If that is an evolution, the new art is loaded. */
    void followRecord() {
        SavedPet latest = services.saver().load(id());
        saved = saved.grownAs(withSettingsName(latest));
        if (load == NO_LOAD
                && fulfilled.isPresent()
                && !latest.lineage().kind().equals(art.listing().key())) {
            load = services.loader()
                    .load(services.loader().requestFor(id(), latest, settings().get(Setting.STYLE)));
        }
    }

    void cancelLoad() {
        if (load != NO_LOAD) {
            services.listener().progress("");
        }
        load = NO_LOAD;
        confirmation = Optional.empty();
    }

    /** Returns whether the config file now names another pet, which the other pets should hear of. */
    boolean hear(PetLoader.Report report) {
        if (report.load() != load) {
            return false;
        }
        services.listener().progress(report instanceof PetLoader.Progress progress ? progress.text() : "");
        load = report instanceof PetLoader.Progress ? load : NO_LOAD;
        if (report instanceof PetLoader.Failed failed) {
            confirmation = Optional.empty();
            services.listener().report(failed.problem());
        } else if (report instanceof PetLoader.Loaded loaded) {
            boolean kept = confirmation.isPresent() && keepChoice(loaded.art().listing());
            welcome(
                    loaded,
                    confirmation.isPresent() && !kept ? loaded.art().listing().request() : wanted);
            confirmation.filter(any -> kept).ifPresent(services.listener()::tell);
            confirmation = Optional.empty();
            followRecord();
            return kept;
        }
        return false;
    }

    private boolean keepChoice(Listing listing) {
        try {
            services.settings().adopt(listing.request());
            wanted = settings().pet();
            return true;
        } catch (Problem problem) {
            services.listener().tell("the choice is not kept: " + problem.getMessage());
            return false;
        }
    }

    private void welcome(PetLoader.Loaded loaded, PetRequest request) {
        save(0);
        Listing listing = loaded.art().listing();
        boolean isSamePet = fulfilled.isPresent() && listing.id().equals(id());
        boolean looksTheSame = isSamePet
                && listing.key().equals(art.listing().key())
                && listing.artKey().equals(art.listing().artKey())
                && !listing.isFromPath();
        fulfilled = Optional.of(request);
        art = looksTheSame ? art : loaded.art();
        evolutions = null;
        saved = loadRecord();
        if (!isSamePet) {
            lead = null;
            vitalsWithNoLead = startingVitals();
        }
        save(0);
        if (!loaded.credits().isEmpty()) {
            services.listener().tell(loaded.credits());
        }
    }

    /** A nickname in the settings is for the pet that they name, which may not be the one on show. */
    private SavedPet withSettingsName(SavedPet stored) {
        return fulfilled.equals(Optional.of(settings().pet())) ? stored.namedBy(settings()) : stored;
    }

    private SavedPet loadRecord() {
        SavedPet stored = services.saver().load(id());
        SavedPet named = withSettingsName(stored);
        if (!named.equals(stored)) {
            Settings naming = settings();
            services.saver().name(id(), pet -> pet.namedBy(naming));
        }
        return named;
    }

    /** A seed promises the same life again, which yesterday's mood would spoil. */
    private Vitals startingVitals() {
        apart = Duration.between(saved.lastSeen(), services.wallClock().instant());
        return isSeeded() ? Vitals.FRESH : saved.vitalsAt(services.wallClock().instant());
    }

    /** Since the user last had it on show. */
    Duration timeApart() {
        return isSeeded() || lead != null ? Duration.ZERO : apart;
    }

    private boolean isSeeded() {
        return settings().find(Setting.SEED).isPresent();
    }

    /** {@code first} is the first creature that lives as it. While none was seen, it may have lived on in another band. */
    void setOnShow(Optional<Creature> first, boolean bandIsVisible) {
        boolean wasVisible = visible;
        boolean nowVisible = bandIsVisible && first.isPresent();
        if (wasVisible && !nowVisible) {
            save(0);
        }
        vitalsWithNoLead = vitals();
        lead = first.orElse(null);
        visible = nowVisible;
        if (!wasVisible && isTheRealPet() && services.time().millis() > 0) {
            SavedPet latest = services.saver().load(id());
            if (latest.lastSeen().isAfter(saved.lastSeen())) {
                saved = latest.named(saved.nickname(), saved.personality());
                first.orElseThrow()
                        .pet()
                        .restore(latest.vitalsAt(services.wallClock().instant()));
            }
        }
    }

    /** A life that nobody sees, or that a seed has set up, is not the one to keep. */
    private boolean isTheRealPet() {
        return fulfilled.isPresent() && visible && !isSeeded();
    }

    /** {@code isFirst} is asked with the pet's id, and says whether no other band has counted this turn for it. */
    void countTurn(Predicate<String> isFirst) {
        if (fulfilled.isPresent()) {
            long turns = isFirst.test(id()) ? 1 : 0;
            saved = saved.withMoreTurns(turns, services.wallClock().instant());
            save(turns);
            if (turns == 0) {
                followRecord();
            }
        }
    }

    void save(long moreTurns) {
        Optional<Vitals> vitals = isTheRealPet() ? Optional.of(vitals()) : Optional.empty();
        vitals.ifPresent(
                latest -> saved = saved.withVitals(latest, services.wallClock().instant()));
        if (fulfilled.isPresent()) {
            services.saver().save(id(), moreTurns, vitals);
        }
    }
}
