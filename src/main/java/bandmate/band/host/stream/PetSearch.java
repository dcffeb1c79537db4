package bandmate.band.host.stream;

import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Species;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the pets that a host's picker lists. */
final class PetSearch {
    private PetSearch() {}

    /** Matches a part of a name, a type or a dex number. An exact name comes first, so that "mew" is not Mewtwo. */
    static List<BandLines.Match> matching(String typed) {
        List<BandLines.Match> matches = new ArrayList<>();
        if (Catalog.OWN_PET.contains(Species.simplified(typed))) {
            matches.add(new BandLines.Match(Catalog.OWN_PET, OwnPet.PLINK.title(), "built in"));
        }
        Optional<Species> exact = Species.find(typed);
        Species.all().stream()
                .filter(species -> species.matches(typed))
                .sorted(Comparator.comparing(species -> !exact.equals(Optional.of(species))))
                .forEach(species -> matches.add(new BandLines.Match(
                        species.slug(),
                        species.name(),
                        Species.fourDigits(species.dex()) + "  " + String.join(", ", species.types()))));
        return matches;
    }
}
