package bandmate.lab;

import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Traits;
import bandmate.text.Words;

/**
 * The pet and brain that an experiment simulates.
 */
public record Subject(String name, Repertoire repertoire, Traits traits, BrainKind brain) {
    String title() {
        return name + ", " + Words.of(brain);
    }
}
