package bandmate.settings;

import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.PetFinder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pets that sessions are given. A member is known by its pet's id, except the first, which is whichever pet is the usual one.
 *
 * @param others the members after the first
 * @param usualId that of the usual pet, if it can be found
 * @param petByProject the id of each project's own pet, where it can be found
 * @param memberByProject the member that each project had first
 */
public record Team(
        List<String> others,
        Optional<String> usualId,
        Map<String, String> petByProject,
        Map<String, String> memberByProject) {
    /** How the files spell the first member. */
    public static final String USUAL = "";

    public static final int MAX_MEMBERS = 6;
    public static final Team OF_ONE = new Team(List.of(), Optional.empty(), Map.of(), Map.of());

    /** Flags and variables play no part, so that every band finds the same team. */
    public static Team of(StoredSettings settings, PetCollection collection, PetFinder finder) {
        Optional<String> usual =
                finder.findChosen(settings.settings().pet(), collection.pets()).map(Listing::id);
        Map<String, String> ids = new HashMap<>();
        settings.projects()
                .forEach((project, choice) -> finder.findChosen(choice.in(Style.SKY), collection.pets())
                        .ifPresent(pet -> ids.put(project, pet.id())));
        List<String> others = collection.team().stream()
                .filter(id -> !usual.equals(Optional.of(id)))
                .limit(MAX_MEMBERS - 1)
                .toList();
        return new Team(others, usual, ids, collection.memberByProject());
    }

    public List<String> members() {
        return Stream.concat(Stream.of(USUAL), others.stream()).toList();
    }

    public boolean hasOthers() {
        return !others.isEmpty();
    }

    public boolean isFull() {
        return members().size() >= MAX_MEMBERS;
    }

    /** The member that this pet is, if it is on the team. */
    public Optional<String> memberWithId(String id) {
        return usualId.equals(Optional.of(id))
                ? Optional.of(USUAL)
                : Optional.of(id).filter(others::contains);
    }

    /** The ids to save once this pet has joined. */
    public List<String> joinedBy(String id) {
        return Stream.concat(others.stream(), Stream.of(id)).toList();
    }
}
