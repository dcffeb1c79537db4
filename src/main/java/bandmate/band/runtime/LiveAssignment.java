package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.band.world.ActivePets;
import bandmate.band.world.LiveStore;
import bandmate.base.concurrent.Worker;
import bandmate.command.Services;
import bandmate.pet.store.SavedPets;
import bandmate.settings.Assignment;
import bandmate.settings.AssignmentFile;
import bandmate.settings.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives the band's agents their members at once, and stores that in the background. Of bands that disagree, the first to write wins. */
final class LiveAssignment {
    private final AssignmentFile file;
    private final SavedPets savedPets;
    private final LiveStore store;
    private final ActivePets pets;
    private final Worker writer;

    /** The stored assignment and its replacement, as last sent to the writer, so that they are sent only once. */
    private List<Assignment> lastChange = List.of();

    LiveAssignment(Services services, LiveStore store, ActivePets pets, Worker writer) {
        this.file = AssignmentFile.in(services.inbox());
        this.savedPets = services.savedPets();
        this.store = store;
        this.pets = pets;
        this.writer = writer;
    }

    /**
     * @param unhatched a member that has yet to come out of its egg in this band
     * @param forGivenPet agents of which one must show the usual pet, since the user has started the band with that pet
     */
    void follow(List<Agent> agents, Assignment stored, Optional<String> unhatched, List<Agent> forGivenPet) {
        Team team = store.team();
        Assignment next = stored.next(agents, team, agent -> pets.projectSlotOf(Optional.of(agent)));
        List<String> unshown = new ArrayList<>(unhatched.stream().toList());
        List<String> members = forGivenPet.stream()
                .map(agent -> next.memberOf(agent).orElse(Team.USUAL))
                .toList();
        if (!members.isEmpty() && !members.contains(Team.USUAL)) {
            unshown.add(members.get(0));
        }
        pets.assign(next, unshown);
        if (!stored.includes(next) && !lastChange.equals(List.of(stored, next))) {
            lastChange = List.of(stored, next);
            Map<String, String> newProjects = next.newProjects(agents, team);
            writer.execute(() -> {
                file.replace(stored, next);
                if (!newProjects.isEmpty()) {
                    savedPets.change(collection -> collection.remembering(newProjects));
                }
            });
        }
    }
}
