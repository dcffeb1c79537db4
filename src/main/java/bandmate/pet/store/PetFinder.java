package bandmate.pet.store;

import static java.util.Objects.requireNonNull;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds which of the user's pets is meant: by its nickname, by one that it used to have, or by its kind. A kind that the user has none of is a new pet. */
public record PetFinder(Catalog catalog, SavedPets savedPets) {
    /** Throws {@link Forms.Unknown} for a form whose name has to be looked up first. */
    public Listing find(PetRequest request) {
        return find(request, readable().pets());
    }

    /** The same, among saved pets that were read earlier. */
    public Listing find(PetRequest request, Map<String, SavedPet> pets) {
        if (!catalog.knows(request.pet())) {
            Optional<String> id = onlyId(pets, pet -> pet.isCalled(request.pet()), request)
                    .or(() -> onlyId(pets, pet -> pet.wasCalled(request.pet()), request));
            if (id.isPresent()) {
                return listingOf(id.get(), requireNonNull(pets.get(id.get())), request.style());
            }
        }
        Listing kind = catalog.find(request);
        SavedPet named = pets.get(request.individual());
        // An earlier release that was killed during an evolution has left the former kind in the config file.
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

    /** A pet that has no record yet is of the kind that its id names. */
    public Listing findById(String id, Style style) {
        return listingOf(id, readable().get(id, savedPets.clock().instant()), style);
    }

    /** Empty if the kind's files have been moved. */
    public Optional<Listing> findKind(String kind, Style style) {
        try {
            return Optional.of(catalog.ofKind(kind, style));
        } catch (Problem gone) {
            return Optional.empty();
        }
    }

    /** A kind whose files have been moved is called by their path. */
    public String nameOfKind(String kind) {
        return findKind(kind, Style.SKY).map(Listing::name).orElseGet(() -> PlainText.abridge(PlainText.of(kind), 40));
    }

    /** The name of a kind with what tells it from the plain one, such as "shiny Vulpix (Alola)". */
    public String titleOfKind(String kind) {
        return findKind(kind, Style.SKY)
                .map(pet -> pet.fullName()
                        + catalog.formTitleOf(pet)
                                .map(form -> " (" + form + ")")
                                .orElse(""))
                .orElseGet(() -> nameOfKind(kind));
    }

    /** The one pet that a stored choice stands for. Empty if the choice is random, or cannot be found. */
    public Optional<Listing> findChosen(PetRequest request) {
        return findChosen(request, readable().pets());
    }

    public Optional<Listing> findChosen(PetRequest request, Map<String, SavedPet> pets) {
        try {
            return request.pet().equalsIgnoreCase(Catalog.RANDOM) ? Optional.empty() : Optional.of(find(request, pets));
        } catch (Problem none) {
            return Optional.empty();
        }
    }

    /** Whether the request is for one of these pets by its nickname or its path. The pet's art need not be there. */
    public boolean namesSavedPet(PetRequest request, Map<String, SavedPet> pets) {
        return pets.values().stream()
                .anyMatch(pet ->
                        (request.pet().startsWith("/") && pet.lineage().kind().equals(request.pet()))
                                || (!catalog.knows(request.pet())
                                        && (pet.isCalled(request.pet()) || pet.wasCalled(request.pet()))));
    }

    private static Optional<String> onlyId(
            Map<String, SavedPet> pets, Predicate<SavedPet> hasTheName, PetRequest request) {
        List<String> ids = pets.entrySet().stream()
                .filter(pet -> hasTheName.test(pet.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (ids.size() > 1) {
            throw new Problem.Usage(
                    "several pets are called " + PlainText.fit(request.pet(), 40) + ". Choose one in 'bandmate pick'");
        }
        return ids.stream().findFirst();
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
    public PetCollection readable() {
        try {
            return savedPets.read();
        } catch (Problem broken) {
            return PetCollection.EMPTY;
        }
    }
}
