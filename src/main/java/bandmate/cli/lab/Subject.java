package bandmate.cli.lab;

import bandmate.base.Words;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;

/**
 * The pet and brain that an experiment simulates.
 */
public record Subject(String name, Repertoire repertoire, Traits traits, BrainKind brain) {
    String title() {
        return name + ", " + Words.of(brain);
    }
}
