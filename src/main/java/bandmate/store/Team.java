package bandmate.store;

import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.StoredSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pets that sessions are given. A member is known by its pet's id, except the first, which is whichever pet is the usual one.
 *
 * @param others the members after the first
 * @param petByProject the id of each project's own pet, and under {@link #USUAL} that of the usual pet, where they can be found
 * @param memberByProject the member that each project had first
 */
public record Team(List<String> others, Map<String, String> petByProject, Map<String, String> memberByProject) {
    public static final String USUAL = "";
    public static final int MAX_MEMBERS = 6;
    public static final Team OF_ONE = new Team(List.of(), Map.of(), Map.of());

    /** Flags and variables play no part, so that every band finds the same team. */
    public static Team of(StoredSettings settings, PetCollection collection, PetFinder finder) {
        Map<String, PetRequest> requests =
                new HashMap<>(Map.of(USUAL, settings.settings().pet()));
        settings.projects().forEach((project, pet) -> requests.put(project, pet.in(Style.SKY)));
        Map<String, String> ids = new HashMap<>();
        requests.forEach((project, request) ->
                finder.findChosen(request, collection.pets()).ifPresent(pet -> ids.put(project, pet.id())));
        List<String> others = collection.team().stream()
                .filter(id -> !id.equals(ids.get(USUAL)))
                .limit(MAX_MEMBERS - 1)
                .toList();
        return new Team(others, ids, collection.memberByProject());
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
        return id.equals(petByProject.get(USUAL))
                ? Optional.of(USUAL)
                : Optional.of(id).filter(others::contains);
    }

    /** The ids to save once this pet has joined. */
    public List<String> joinedBy(String id) {
        return Stream.concat(others.stream(), Stream.of(id)).toList();
    }
}
