package bandmate.world;

import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Nature;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Traits;

/** What is fixed for a creature's life, so that a change of any of it needs a new creature. */
record Individual(PetArt art, String personality, BrainKind brain) {
    Nature nature() {
        Repertoire repertoire = art.sprite().repertoire();
        return new Nature(repertoire, Traits.of(art.listing().species(), personality, repertoire), brain.create());
    }
}
