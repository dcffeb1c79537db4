package bandmate.pet;

import bandmate.pet.brain.Brain;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;

/**
 * The fixed configuration of one pet.
 * @param remembers false to ignore recent acts when choosing
 * @param driven false to freeze the drives at their starting values, and never count the session as quiet
 */
public record Nature(Repertoire repertoire, Traits traits, Brain brain, boolean remembers, boolean driven) {
    public Nature(Repertoire repertoire, Traits traits, Brain brain) {
        this(repertoire, traits, brain, true, true);
    }
}
