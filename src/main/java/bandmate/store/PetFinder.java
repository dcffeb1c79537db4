package bandmate.store;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Species;
import bandmate.catalog.Style;
import bandmate.text.PlainText;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds which of the user's pets is meant: by its nickname, or by its kind. A kind that the user has none of is a new pet. */
public record PetFinder(Catalog catalog, SavedPets savedPets) {
    /** Throws {@link Forms.Unknown} for a form whose name has to be looked up first. */
    public Listing find(PetRequest request) {
        Map<String, SavedPet> pets = readable();
        if (!catalog.knows(request.pet())) {
            List<Listing> called = pets.keySet().stream()
                    .filter(id -> isCalled(requireNonNull(pets.get(id)), request.pet()))
                    .map(id -> listingOf(id, requireNonNull(pets.get(id)), request.style()))
                    .toList();
            if (called.size() > 1) {
                throw new Problem.Usage("several pets are called " + PlainText.fit(request.pet(), 40)
                        + ". Choose one in 'bandmate pick'");
            } else if (called.size() == 1) {
                return called.get(0);
            }
        }
        Listing kind = catalog.find(request);
        SavedPet named = pets.get(request.individual());
        // While it evolves, the config file still has the kind that it was.
        if (named != null
                && (named.lineage().kind().equals(kind.key())
                        || named.lineage().formerKind().equals(Optional.of(kind.key())))) {
            return listingOf(request.individual(), named, request.style());
        }
        return kind.withId(idOf(kind.key(), pets));
    }

    /** The same, but it fetches the names of forms if it must. */
    public Listing find(PetRequest request, Download download) {
        return catalog.withForms(() -> find(request), download);
    }

    public Listing listingOf(String id, SavedPet pet, Style style) {
        return catalog.ofKind(pet.lineage().kind(), style).withId(id);
    }

    private static boolean isCalled(SavedPet pet, String typed) {
        String wanted = Species.simplified(typed);
        return !pet.nickname().isEmpty()
                && (wanted.isEmpty()
                        ? pet.nickname().equals(typed.strip())
                        : Species.simplified(pet.nickname()).equals(wanted));
    }

    /** One that was adopted as this kind comes before one that has grown into it. */
    private static String idOf(String kind, Map<String, SavedPet> pets) {
        return pets.entrySet().stream()
                .filter(pet -> pet.getValue().lineage().kind().equals(kind))
                .min(Comparator.comparing(
                        pet -> pet.getValue().lineage().kinds().size()))
                .map(Map.Entry::getKey)
                .orElseGet(() -> IntStream.iterate(1, count -> count + 1)
                        .mapToObj(count -> count == 1 ? kind : kind + "#" + count)
                        .filter(id -> !pets.containsKey(id))
                        .findFirst()
                        .orElseThrow());
    }

    /** A broken file does not keep a pet from showing. Whoever reads the pet's record reports it. */
    private Map<String, SavedPet> readable() {
        try {
            return savedPets.all();
        } catch (Problem broken) {
            return Map.of();
        }
    }
}
