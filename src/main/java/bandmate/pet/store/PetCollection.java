package bandmate.pet.store;

import bandmate.pet.catalog.ArtKey;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * All that the saved pets' file holds. It is one file so that hatching an egg is one write.
 *
 * @param pets by id
 * @param team the ids of the members that were added to the usual pet
 * @param memberByProject the member that each project had first, the oldest project first
 * @param idByChoice the pet that a stored choice still means, though an evolution or a new nickname has outdated its words
 */
public record PetCollection(
        Map<String, SavedPet> pets,
        List<String> team,
        Map<String, String> memberByProject,
        Eggs eggs,
        Map<String, String> idByChoice) {
    public static final PetCollection EMPTY = new PetCollection(Map.of(), List.of(), Map.of(), Eggs.NONE, Map.of());

    private static final int MAX_PROJECTS = 200;

    /** A pet that was never saved is adopted now. */
    public SavedPet get(String id, Instant now) {
        return pets.getOrDefault(id, SavedPet.adoptedAt(now, id));
    }

    public PetCollection withPet(String id, Instant now, UnaryOperator<SavedPet> change) {
        Map<String, SavedPet> changed = new LinkedHashMap<>(pets);
        changed.put(id, change.apply(get(id, now)));
        return new PetCollection(changed, team, memberByProject, eggs, idByChoice);
    }

    public PetCollection withTeam(List<String> ids) {
        return new PetCollection(pets, List.copyOf(ids), memberByProject, eggs, idByChoice);
    }

    public PetCollection withEggs(Eggs latest) {
        return new PetCollection(pets, team, memberByProject, latest, idByChoice);
    }

    public PetCollection withChoices(Map<String, String> ids) {
        return new PetCollection(pets, team, memberByProject, eggs, ids);
    }

    /** Adds to {@link #memberByProject}, and forgets the oldest projects beyond the limit. */
    public PetCollection remembering(Map<String, String> members) {
        Map<String, String> all = new LinkedHashMap<>(memberByProject);
        all.putAll(members);
        all.keySet().stream()
                .limit(Math.max(0, all.size() - MAX_PROJECTS))
                .toList()
                .forEach(all::remove);
        return new PetCollection(pets, team, all, eggs, idByChoice);
    }

    /** Without the pets that were only tried: those that are not on the team, did not hatch, and have watched no turn. */
    public PetCollection withoutTried(Optional<String> usualId) {
        Map<String, SavedPet> kept = new LinkedHashMap<>(pets);
        kept.entrySet()
                .removeIf(pet -> !pet.getValue().hasHistory()
                        && !team.contains(pet.getKey())
                        && !usualId.equals(Optional.of(pet.getKey())));
        return new PetCollection(kept, team, memberByProject, eggs, idByChoice);
    }

    /** The keys of every kind that a pet is, or has been. */
    public Set<String> kindsHad() {
        Set<String> kinds = new LinkedHashSet<>();
        pets.values().forEach(pet -> kinds.addAll(pet.lineage().kindsHad()));
        return kinds;
    }

    /** The dex numbers among {@link #kindsHad}. */
    public Set<Integer> speciesHad() {
        return kindsHad().stream()
                .flatMap(kind -> ArtKey.inFolder(kind).stream())
                .map(art -> art.species().dex())
                .collect(Collectors.toSet());
    }
}
