package bandmate.band.world;

import bandmate.pet.Nature;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Traits;

/** What is fixed for a creature's life, so that a change of any of it needs a new creature. */
record Individual(PetArt art, String personality, Birth birth, BrainKind brain) {
    Nature nature() {
        return new Nature(art.sprite().repertoire(), Traits.of(birth, personality), brain.create());
    }
}
