package bandmate.lab;

import bandmate.behaviour.Nature;
import bandmate.behaviour.Observer;
import bandmate.behaviour.Pet;
import bandmate.behaviour.Vitals;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;

/** The conditions of a run. The time of day stands still, unless the scenario is a whole day. */
public record Experiment(
        Scenario scenario,
        Duration duration,
        int columns,
        LocalTime timeOfDay,
        boolean remembers,
        boolean driven,
        boolean calm) {
    /** About what a pet and its emote take up. The lab has no pixels to measure. */
    private static final int PET_COLUMNS = 12;

    Pet createPet(Subject subject, long seed, Observer observer) {
        Nature nature = new Nature(
                subject.repertoire(), subject.traits(), subject.brain().create(), remembers, driven);
        Pet pet = new Pet(
                nature,
                Vitals.FRESH,
                seed,
                age -> scenario.lastsADay() ? timeOfDay.plus(Duration.ofMillis(age)) : timeOfDay,
                observer);
        pet.setCalm(calm);
        return pet;
    }

    public Tally run(Subject subject, long seed) {
        Tally tally = new Tally(duration.toMillis());
        Pet pet = createPet(subject, seed, tally);
        pet.setRange(Math.max(0, columns - PET_COLUMNS));
        scenario.timelines().get(0).play(pet, 0, duration.toMillis());
        return tally.closed();
    }

    /** Seeds 1 to {@code runs}. */
    public Results repeat(Subject subject, int runs) {
        List<Tally> tallies = new ArrayList<>();
        for (int seed = 1; seed <= runs; seed++) {
            tallies.add(run(subject, seed));
        }
        return new Results(subject, tallies);
    }
}
