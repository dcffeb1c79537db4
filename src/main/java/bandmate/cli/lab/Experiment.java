package bandmate.cli.lab;

import bandmate.pet.Nature;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.model.Vitals;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;

/**
 * The settings for a simulation run. The time of day is fixed, unless the scenario lasts a whole day.
 */
public record Experiment(
        Scenario scenario,
        Duration duration,
        int columns,
        LocalTime timeOfDay,
        boolean remembers,
        boolean driven,
        boolean calm) {
    /**
     * The approximate width of a pet and its emote. The lab does not load the images to measure it.
     */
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

    public RunStatistics run(Subject subject, long seed) {
        RunStatistics statistics = new RunStatistics(duration.toMillis());
        Pet pet = createPet(subject, seed, statistics);
        pet.setRange(Math.max(0, columns - PET_COLUMNS));
        scenario.timelines().get(0).play(pet, 0, duration.toMillis());
        return statistics.finish();
    }

    /**
     * Runs the experiment with each seed from 1 to {@code runs}.
     */
    public Results repeat(Subject subject, int runs) {
        List<RunStatistics> allRuns = new ArrayList<>();
        for (int seed = 1; seed <= runs; seed++) {
            allRuns.add(run(subject, seed));
        }
        return new Results(subject, allRuns);
    }
}
