package bandmate.world;

import bandmate.behaviour.Birth;
import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Nature;
import bandmate.behaviour.Traits;

/** What is fixed for a creature's life, so that a change of any of it needs a new creature. */
record Individual(PetArt art, String personality, Birth birth, BrainKind brain) {
    Nature nature() {
        return new Nature(art.sprite().repertoire(), Traits.of(birth, personality), brain.create());
    }
}
