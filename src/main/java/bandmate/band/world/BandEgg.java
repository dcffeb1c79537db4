package bandmate.band.world;

import bandmate.band.layout.EggPlace;
import bandmate.band.layout.Track;
import bandmate.pet.Nature;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.figure.Egg;
import bandmate.pet.figure.Morph;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Setting;
import bandmate.terminal.scene.Placed;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;

/** The egg in the band. It lies at the right end, wobbles now and then once it is ready, and hatches there. */
final class BandEgg {
    private static final long WOBBLE_INTERVAL = 12_000;
    private static final long WOBBLE_FRAME = 200;
    private static final List<Egg> WOBBLE = List.of(Egg.LEFT, Egg.RIGHT, Egg.LEFT, Egg.RIGHT);

    /** The newcomer waves from the egg's place. */
    private record Hatching(PetArt art, Ceremony ceremony, Pet pet) {}

    /** What the egg needs room for. {@code hatchling} is present while it hatches. */
    record Need(Optional<Sprite> hatchling) {}

    private final WorldServices services;
    private long hatchedSeen;
    private boolean isLoading;
    private boolean isOnShow;
    private boolean mayMove;
    private boolean wobbles;
    private Optional<Hatching> hatching = Optional.empty();
    private Optional<EggPlace> place = Optional.empty();
    private Optional<Morph> morph = Optional.empty();

    BandEgg(WorldServices services) {
        this.services = services;
        this.hatchedSeen = services.store().eggs().hatched();
    }

    /** Takes in the saved eggs. An egg that was hatched by any band or command hatches here too, if it was on show. */
    void follow(boolean hasRoom, boolean nowMayMove) {
        mayMove = nowMayMove;
        Eggs eggs = services.store().eggs();
        if (isHatchingDue(eggs)) {
            isLoading = true;
            services.loader()
                    .loadById(
                            eggs.lastHatched(),
                            services.settings().current().get(Setting.STYLE),
                            this::begin,
                            problem -> isLoading = false);
        }
        hatchedSeen = eggs.hatched();
        isOnShow = hasRoom
                && (eggs.waiting() > 0 || isLoading)
                && services.settings().current().get(Setting.BRAIN).usesFeelings();
        wobbles = isOnShow
                && mayMove
                && eggs.readyOn(SavedPet.dayOf(services.wallClock().instant())) > 0;
        if (!hasRoom || !mayMove || hasFinished()) {
            hatching = Optional.empty();
        }
    }

    private boolean isHatchingDue(Eggs eggs) {
        return eggs.hatched() > hatchedSeen && place.isPresent() && mayMove;
    }

    private void begin(PetArt art) {
        isLoading = false;
        Repertoire repertoire = art.sprite().repertoire();
        long now = services.time().millis();
        Pet pet = new Pet(
                new Nature(repertoire, Traits.of(art.listing().species(), "", repertoire), BrainKind.LIVELY.create()),
                Vitals.FRESH,
                hatchedSeen,
                age -> LocalTime.NOON,
                Observer.NOBODY);
        pet.notice(Cue.EVOLVED);
        hatching = Optional.of(new Hatching(art, Ceremony.ofHatching(art.listing(), now), pet));
    }

    /** Whether the hatching is over, so that the creatures should be given their places again. */
    boolean hasFinished() {
        return hatching.isPresent()
                && hatching.get().ceremony().isOver(services.time().millis());
    }

    /** Empty if there is nothing to show. */
    Optional<Need> need() {
        return hatching.isPresent() || isOnShow
                ? Optional.of(new Need(hatching.map(egg -> egg.art().sprite())))
                : Optional.empty();
    }

    /** Empty if the band has no room for what it needs. */
    void setPlace(Optional<EggPlace> latest) {
        place = latest;
        morph = latest.flatMap(EggPlace::hatchling).flatMap(Track::hatching);
    }

    Optional<Ceremony> ceremony() {
        return morph.isPresent() ? hatching.map(Hatching::ceremony) : Optional.empty();
    }

    Optional<String> unrevealed() {
        Eggs eggs = services.store().eggs();
        boolean willBegin = isLoading || isHatchingDue(eggs);
        boolean isUnderWay = hatching.isPresent()
                && !hatching.get().ceremony().isRevealed(services.time().millis());
        return willBegin || isUnderWay ? Optional.of(eggs.lastHatched()) : Optional.empty();
    }

    boolean isLoading() {
        return isLoading;
    }

    void advanceTo(long bandTime) {
        hatching.ifPresent(egg -> egg.pet().advanceTo(bandTime - egg.ceremony().beganAt()));
    }

    Optional<Placed> picture() {
        long now = services.time().millis();
        if (place.isEmpty()) {
            return Optional.empty();
        } else if (morph.isPresent() && hatching.isPresent()) {
            Hatching egg = hatching.get();
            return place.get()
                    .hatchling()
                    .flatMap(track -> track.place(egg.pet().pose()))
                    .map(pet -> morph.get().at(now - egg.ceremony().beganAt(), pet));
        }
        int frame = (int) (now % WOBBLE_INTERVAL / WOBBLE_FRAME);
        return Optional.of(place.get().egg(wobbles && frame < WOBBLE.size() ? WOBBLE.get(frame) : Egg.STILL));
    }

    /** The band's time at which a wobble next changes the picture. */
    long nextFrame() {
        long now = services.time().millis();
        long step = now % WOBBLE_INTERVAL < WOBBLE.size() * WOBBLE_FRAME ? WOBBLE_FRAME : WOBBLE_INTERVAL;
        return wobbles && place.isPresent() ? now - now % step + step : Long.MAX_VALUE;
    }
}
