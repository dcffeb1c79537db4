package bandmate.world;

import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Nature;
import bandmate.behaviour.Observer;
import bandmate.behaviour.Pet;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Traits;
import bandmate.behaviour.Vitals;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.Track;
import bandmate.store.SavedPet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** One pet as it lives in the band: its art, its record and its life. */
final class Creature {
    private static final double RANGE_UNTIL_STAGED = 68;
    private static final int MOST_TOOLS = 1_024;

    private final PetArt art;
    private final BrainKind brain;
    private final Pet pet;
    private final long birth;
    private final Set<String> toolsSeen = new HashSet<>();
    private SavedPet saved;
    private double entrance;

    /** {@code entrance} is the position at which it appears. */
    Creature(
            PetArt art,
            SavedPet saved,
            Vitals vitals,
            Settings settings,
            PetTime time,
            Optional<Trace> trace,
            double entrance) {
        Repertoire repertoire = art.sprite().repertoire();
        long born = time.millis();
        this.art = art;
        this.saved = saved;
        this.brain = settings.get(Setting.BRAIN);
        this.birth = born;
        // One that never walks would stand for ever where the last one left off.
        this.entrance = repertoire.walks() ? entrance : 0;
        this.pet = new Pet(
                new Nature(
                        repertoire,
                        Traits.of(art.listing().species(), saved.personality(), repertoire),
                        brain.create()),
                vitals,
                settings.find(Setting.SEED).orElseGet(System::nanoTime),
                age -> time.timeOfDay(born + age),
                trace.map(file -> file.from(born)).orElse(Observer.NOBODY));
        pet.setRange(RANGE_UNTIL_STAGED);
    }

    PetArt art() {
        return art;
    }

    Pet pet() {
        return pet;
    }

    SavedPet saved() {
        return saved;
    }

    /** Its name in the file of saved pets. */
    String key() {
        return art.listing().key();
    }

    String name() {
        return saved.nickname().isEmpty() ? art.listing().name() : saved.nickname();
    }

    /** Its traits and brain are fixed for a life, so a change of either needs a new creature. */
    boolean canBecome(SavedPet latest, Settings settings) {
        return latest.personality().equals(saved.personality()) && settings.get(Setting.BRAIN) == brain;
    }

    void setSaved(SavedPet latest) {
        saved = latest;
    }

    void advanceTo(long bandTime) {
        pet.advanceTo(bandTime - birth);
    }

    long nextFrame() {
        return birth + pet.nextFrame();
    }

    /** A window that is tiny for a moment must not cost it its place. */
    void stepOnto(Track track) {
        if (track.hasPicture()) {
            pet.setRange(track.range());
            if (entrance > 0) {
                pet.moveTo(entrance);
                entrance = 0;
            }
        }
    }

    void notice(Cue cue, String tool) {
        boolean novel = cue == Cue.STIRRING && !tool.isEmpty() && toolsSeen.size() < MOST_TOOLS && toolsSeen.add(tool);
        pet.notice(novel ? Cue.NEW_TOOL : cue);
    }
}
