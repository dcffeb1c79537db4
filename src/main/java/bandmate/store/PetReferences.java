package bandmate.store;

import bandmate.catalog.PetRequest;
import bandmate.config.ConfigFile;
import bandmate.config.ProjectPets;
import java.util.Optional;
import java.util.function.Function;

/** The places in our files that name a pet: the config file's pet, and each project's. */
record PetReferences(ConfigFile config) {
    /** Replaces each request for which the function has a replacement. It is asked under the file's lock, so a choice made meanwhile stays. */
    void replace(Function<PetRequest, Optional<PetRequest>> replacement) {
        config.replacePet(replacement);
        ProjectPets.beside(config).replacePets(replacement);
    }
}
