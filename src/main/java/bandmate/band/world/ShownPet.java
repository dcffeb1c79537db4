package bandmate.band.world;

import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Learnset;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.store.Card;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One pet as this band has it: its art, its record and its mood. Several creatures may show it, and the first of them
 * has the mood that is saved.
 */
final class ShownPet {
    private final WorldServices services;
    private final Duration timeApart;
    private PetArt art;
    private SavedPet saved;
    private @Nullable List<Evolution> evolutions;
    private @Nullable Learnset learnset;
    private @Nullable Creature lead;
    private Vitals vitalsWithNoLead;
    private boolean visible;
    /** The nickname and personality from the settings that were last saved to the record. */
    private List<String> savedSettingsNames = List.of("", "");

    ShownPet(WorldServices services, PetArt art) {
        this.services = services;
        this.art = art;
        Instant now = services.wallClock().instant();
        this.saved = services.store()
                .pets()
                .getOrDefault(
                        art.listing().id(),
                        SavedPet.adoptedAt(now, art.listing().id()));
        this.timeApart = Duration.between(saved.lastSeen(), now);
        // A seed promises the same life again, which yesterday's mood would spoil.
        this.vitalsWithNoLead = isSeeded() ? Vitals.FRESH : saved.vitalsAt(now);
    }

    String id() {
        return art.listing().id();
    }

    PetArt art() {
        return art;
    }

    /** The same pet, after an evolution or a change of style. Art that looks the same is kept, so that the creature goes on undisturbed. */
    void changeArt(PetArt latest) {
        Listing listing = latest.listing();
        if (listing.isFromPath()
                || art.isOutdated() != latest.isOutdated()
                || !listing.key().equals(art.listing().key())
                || !listing.artKey().equals(art.listing().artKey())) {
            art = latest;
            evolutions = null;
            learnset = null;
        }
    }

    /** The kind that its record has, which is ahead of its art just after an evolution. */
    String savedKind() {
        return saved.lineage().kind();
    }

    /** Takes in what has been saved, by any band or command. These settings' nickname and personality outrank the record's. */
    void followRecord(Settings naming) {
        SavedPet stored = storedRecord().orElse(saved);
        SavedPet named = naming.withNames(stored);
        // They are saved only when they change, so that a band never writes an old name over a newer one.
        List<String> settingsNames = List.of(naming.text(Setting.NICKNAME), naming.text(Setting.PERSONALITY));
        if (!settingsNames.equals(savedSettingsNames) && !named.equals(stored)) {
            services.saver().saveNames(id(), naming);
        }
        savedSettingsNames = settingsNames;
        saved = saved.grownAs(named);
    }

    private Optional<SavedPet> storedRecord() {
        return Optional.ofNullable(services.store().pets().get(id()));
    }

    Individual individual(BrainKind brain) {
        return new Individual(art, saved.personality(), birth(), brain);
    }

    private Birth birth() {
        return saved.lineage()
                .birth()
                .orElseGet(() -> Birth.of(art.listing().species(), art.sprite().repertoire()));
    }

    int level() {
        return saved.growth().level();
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
        evolutions = evolutions == null ? art.evolutions().get() : evolutions;
        return evolutions;
    }

    Learnset learnset() {
        learnset = learnset == null ? Learnset.of(art.listing()) : learnset;
        return learnset;
    }

    boolean isReadyToEvolve() {
        return level() >= Evolution.LOWEST_LEVEL && evolutions().stream().anyMatch(step -> step.level() <= level());
    }

    String name() {
        return nameAs(art);
    }

    String nameAs(PetArt kind) {
        return saved.nameOr(kind.listing().name());
    }

    boolean hasEvolvedFrom(PetArt former) {
        return !former.listing().key().equals(art.listing().key())
                && saved.lineage()
                        .formerKind()
                        .equals(Optional.of(former.listing().key()));
    }

    Vitals vitals() {
        return lead == null ? vitalsWithNoLead : lead.pet().vitals();
    }

    /** How long the user had not seen it, for the first creature that shows it. */
    Duration timeApart() {
        return lead == null ? timeApartAtStart() : Duration.ZERO;
    }

    Duration timeApartAtStart() {
        return isSeeded() ? Duration.ZERO : timeApart;
    }

    private boolean isSeeded() {
        return services.settings().current().find(Setting.SEED).isPresent();
    }

    /** {@code first} is the first creature that shows it. */
    void setOnShow(Optional<Creature> first, boolean bandIsVisible) {
        boolean wasVisible = visible;
        boolean nowVisible = bandIsVisible && first.isPresent();
        if (wasVisible && !nowVisible) {
            save();
        }
        vitalsWithNoLead = vitals();
        lead = first.orElse(null);
        visible = nowVisible;
        if (!wasVisible && savesMood() && services.time().millis() > 0) {
            services.store().reload(this::takeOverSavedMood);
        }
    }

    /** While it was hidden here, another band may have shown it. */
    private void takeOverSavedMood() {
        Instant now = services.wallClock().instant();
        boolean clockWentBack = saved.lastSeen().isAfter(now);
        Optional<SavedPet> newer = storedRecord()
                .filter(stored -> clockWentBack || stored.lastSeen().isAfter(saved.lastSeen()));
        if (newer.isPresent() && lead != null) {
            saved = saved.withVitals(newer.get().vitals(), newer.get().lastSeen());
            lead.pet().restore(saved.vitalsAt(now));
        }
    }

    /** A hidden or seeded band does not overwrite the mood that the user last saw. */
    private boolean savesMood() {
        return visible && !isSeeded();
    }

    void save() {
        Optional<Vitals> vitals = savesMood() ? Optional.of(vitals()) : Optional.empty();
        vitals.ifPresent(
                latest -> saved = saved.withVitals(latest, services.wallClock().instant()));
        services.saver().save(id(), vitals);
    }

    /** {@code claim} is asked in the background, with the pet's id, whether no other band has counted this turn for it. */
    void countTurn(Predicate<String> claim) {
        String id = id();
        services.saver().countTurn(id, () -> claim.test(id));
        save();
    }
}
