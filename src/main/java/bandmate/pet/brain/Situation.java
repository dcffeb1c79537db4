package bandmate.pet.brain;

import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;
import java.util.Collections;
import java.util.List;

/**
 * The inputs to a brain's choice.
 * @param playfulness see {@link Drives#playfulness}
 * @param memory the last three acts and naps
 * @param quiet whether ten minutes have passed with no session event
 */
public record Situation(
        Traits traits,
        Repertoire repertoire,
        double energy,
        double restlessness,
        double playfulness,
        List<Choice> memory,
        boolean quiet,
        boolean working,
        FeelingsSnapshot feelings) {

    boolean allows(Choice choice) {
        return repertoire.has(choice.requiredClip()) && (choice != Choice.LOOK_AROUND || repertoire.looksAround());
    }

    int timesRemembered(Choice choice) {
        return Collections.frequency(memory, choice);
    }
}
