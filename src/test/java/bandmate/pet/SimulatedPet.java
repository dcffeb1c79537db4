package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentSnapshot;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;

/**
 * A pet on a virtual clock, with a record of everything that it has done.
 */
final class SimulatedPet {
    private static final Repertoire PLINK =
            OwnPet.PLINK.listing(Variant.USUAL).art().get().repertoire();

    final List<Moment> moments = new ArrayList<>();
    final Pet pet;
    LocalTime timeOfDay = LocalTime.of(10, 0);
    long now;

    SimulatedPet(Nature nature, Vitals vitals, long seed) {
        pet = new Pet(nature, vitals, seed, age -> timeOfDay, moments::add);
        pet.setRange(68);
    }

    SimulatedPet(BrainKind brain, long seed) {
        this(plink(brain), Vitals.FRESH, seed);
    }

    static Nature plink(BrainKind brain) {
        return new Nature(PLINK, Traits.of(1, "", PLINK), brain.create());
    }

    SimulatedPet pass(long millis) {
        for (long end = now + millis; now < end; ) {
            now = Math.min(end, now + 60_000);
            pet.advanceTo(now);
        }
        return this;
    }

    SimulatedPet until(State state) {
        while (pet.state() != state) {
            assertThat(now)
                    .as("time to reach %s", state)
                    .isLessThan(Duration.ofHours(9).toMillis());
            pass(50);
        }
        return this;
    }

    SimulatedPet cue(Cue cue) {
        pet.notice(cue);
        return this;
    }

    SimulatedPet agent(Activity activity) {
        pet.follow(AgentSnapshot.of(activity));
        return this;
    }

    /**
     * Runs the action, advances the clock, and returns the changes in that time.
     */
    List<Moment> after(Runnable action, long millis) {
        int first = moments.size();
        action.run();
        pass(millis);
        return List.copyOf(moments.subList(first, moments.size()));
    }
}
