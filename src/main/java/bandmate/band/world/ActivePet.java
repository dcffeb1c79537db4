package bandmate.band.world;

import bandmate.base.Problem;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.PetSlot;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Keeps the pet on show in step with the one that the settings name, for one {@link PetSlot}. */
final class ActivePet {
    private sealed interface State {
        ShownPet shown();
    }

    /** Another pet stands in while the wanted one loads. A stand-in is never saved. */
    private record Loading(ShownPet shown, PetLoader.Load load) implements State {}

    /** Another pet stands in, and nothing is being loaded: the load has failed, or has yet to start. */
    private record Missing(ShownPet shown) implements State {}

    /** The pet that was loaded for this request is on show. After a failed switch, that is not the wanted request. */
    private record Ready(ShownPet shown, PetRequest request) implements State {}

    /** The last pet stays on show while the next one, or its own evolution, loads. */
    private record Switching(Ready from, PetLoader.Load load) implements State {
        @Override
        public ShownPet shown() {
            return from.shown();
        }
    }

    private final WorldServices services;
    private final PetSlot slot;
    /** The claims of the turns that ended while a stand-in was on show. They count once the pet is loaded. */
    private final List<Predicate<String>> uncountedTurns = new ArrayList<>();

    private State state;
    // What was last asked for, whether or not it came, so that a load that fails is not tried again and again.
    private Optional<PetRequest> wanted = Optional.empty();
    private String wantedKind = "";

    /** {@link #follow} starts the load. */
    ActivePet(WorldServices services, PetSlot slot, PetArt standIn) {
        this.services = services;
        this.slot = slot;
        this.state = new Missing(new ShownPet(services, standIn));
    }

    /** For start-up: reads the art at once if it is here. Fails if the pet cannot be found, or its files are bad. */
    static ActivePet readNow(WorldServices services, PetSlot slot) {
        Settings settings = services.settings().forSlot(slot);
        Optional<PetArt> art = services.loader().findNow(settings).flatMap(services.loader()::readNow);
        ActivePet pet = new ActivePet(services, slot, art.orElseGet(services.loader()::readOwnNow));
        if (art.isPresent()) {
            pet.wanted = Optional.of(settings.pet());
            pet.wantedKind = art.get().listing().key();
            pet.state = new Ready(pet.shown(), settings.pet());
        }
        pet.follow();
        return pet;
    }

    private Settings settings() {
        return services.settings().forSlot(slot);
    }

    ShownPet shown() {
        return state.shown();
    }

    private Optional<Ready> ready() {
        return state instanceof Switching switching
                ? Optional.of(switching.from())
                : state instanceof Ready ready ? Optional.of(ready) : Optional.empty();
    }

    private Optional<PetLoader.Load> load() {
        return state instanceof Switching switching
                ? Optional.of(switching.load())
                : state instanceof Loading loading ? Optional.of(loading.load()) : Optional.empty();
    }

    /** Finds the pet that the settings name, even while another is still on show. Another thread may call the result. */
    Supplier<Listing> meant() {
        Settings settings = settings();
        Style style = settings.get(Setting.STYLE);
        if (slot instanceof PetSlot.Member member) {
            return services.loader().findingById(member.id(), style);
        }
        // Only the pet on show can tell which one a random request gave.
        return ready().filter(ready -> ready.request().equals(settings.pet())).isPresent()
                ? services.loader().findingById(shown().id(), style)
                : services.loader().finding(settings);
    }

    boolean isUsual() {
        return slot.equals(PetSlot.USUAL);
    }

    boolean standsIn() {
        return state instanceof Loading || state instanceof Missing;
    }

    /** Whether a load is under way that needs no download, and so will soon be over. */
    boolean isReadingArt() {
        return load().filter(load -> !load.isDownloading()).isPresent();
    }

    /** Takes in the latest settings and record, and starts a load if they call for other art. */
    void follow() {
        Settings settings = settings();
        PetRequest request = settings.pet();
        // A nickname in the settings is for the pet that they name, which may not be the one on show.
        boolean isNamed =
                ready().filter(ready -> ready.request().equals(request)).isPresent();
        shown().followRecord(isNamed ? settings : Settings.DEFAULTS);
        if (!wanted.equals(Optional.of(request))) {
            wanted = Optional.of(request);
            Consumer<PetArt> show = art -> show(art, request);
            await(
                    slot instanceof PetSlot.Member member
                            ? services.loader().loadById(member.id(), request.style(), show, this::fail)
                            : services.loader().load(settings, show, this::fail));
        } else if (state instanceof Ready ready && !shown().savedKind().equals(wantedKind)) {
            wantedKind = shown().savedKind();
            await(services.loader()
                    .loadById(shown().id(), request.style(), art -> show(art, ready.request()), this::fail));
        }
        if (state instanceof Ready) {
            // Forgetting the kind has the next call load the same pet again.
            services.loader().refreshIfOutdated(shown().art(), () -> wantedKind = "");
        }
    }

    private void await(PetLoader.Load load) {
        cancelLoad();
        state = state instanceof Ready ready ? new Switching(ready, load) : new Loading(shown(), load);
    }

    void cancelLoad() {
        load().ifPresent(PetLoader.Load::cancel);
        state = ready().<State>map(ready -> ready).orElse(new Missing(shown()));
    }

    private void fail(Problem problem) {
        cancelLoad();
        services.listener().report(problem);
    }

    /** Has the next {@link #follow} load the pet again, since its art may have changed or arrived. A random pet stays. */
    void forgetLoad() {
        wanted = wanted.filter(request -> request.pet().equalsIgnoreCase(Catalog.RANDOM));
    }

    private void show(PetArt art, PetRequest request) {
        cancelLoad();
        ShownPet pet = shown();
        save();
        if (!standsIn() && pet.id().equals(art.listing().id())) {
            pet.changeArt(art);
        } else {
            pet = new ShownPet(services, art);
            pet.save();
        }
        state = new Ready(pet, request);
        wantedKind = art.listing().key();
        uncountedTurns.forEach(pet::countTurn);
        uncountedTurns.clear();
    }

    Individual individual() {
        return shown().individual(services.settings().current().get(Setting.BRAIN));
    }

    /** A stand-in shows no growth. */
    int level() {
        return standsIn() ? 0 : shown().level();
    }

    boolean isReadyToEvolve() {
        return !standsIn() && shown().isReadyToEvolve();
    }

    void setOnShow(Optional<Creature> first, boolean bandIsVisible) {
        shown().setOnShow(first, bandIsVisible && !standsIn());
    }

    void countTurn(Predicate<String> claim) {
        if (standsIn() && slot instanceof PetSlot.Member member) {
            services.saver().countTurn(member.id(), () -> claim.test(member.id()));
        } else if (standsIn()) {
            uncountedTurns.add(claim);
        } else {
            shown().countTurn(claim);
        }
    }

    /** Whether turns have ended that will be counted once the load under way is over. */
    boolean hasTurnsToCount() {
        return !uncountedTurns.isEmpty() && load().isPresent();
    }

    void save() {
        if (!standsIn()) {
            shown().save();
        }
    }
}
