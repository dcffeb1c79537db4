package bandmate.host.stream;

import bandmate.catalog.Catalog;
import bandmate.catalog.OwnPet;
import bandmate.catalog.Species;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the pets that a host's picker lists. */
final class PetSearch {
    private PetSearch() {}

    /** Matches a part of a name, a type or a dex number. An exact name comes first, so that "mew" is not Mewtwo. */
    static List<PetLines.Match> matching(String typed) {
        List<PetLines.Match> matches = new ArrayList<>();
        if (Catalog.OWN_PET.contains(Species.simplified(typed))) {
            matches.add(new PetLines.Match(Catalog.OWN_PET, OwnPet.PLINK.title(), "built in"));
        }
        Optional<Species> exact = Species.find(typed);
        Species.all().stream()
                .filter(species -> species.matches(typed))
                .sorted(Comparator.comparing(species -> !exact.equals(Optional.of(species))))
                .forEach(species -> matches.add(new PetLines.Match(
                        species.slug(),
                        species.name(),
                        Species.fourDigits(species.dex()) + "  " + String.join(", ", species.types()))));
        return matches;
    }
}
