package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.store.LiveStore;
import bandmate.store.SavedPets;
import bandmate.store.Team;
import bandmate.system.Worker;
import bandmate.world.ActivePets;
import bandmate.world.Assignment;
import bandmate.world.AssignmentFile;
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
    private List<Assignment> lastChange = List.of();

    LiveAssignment(Services services, LiveStore store, ActivePets pets, Worker writer) {
        this.file = AssignmentFile.in(services.inbox());
        this.savedPets = services.savedPets();
        this.store = store;
        this.pets = pets;
        this.writer = writer;
    }

    void follow(List<Agent> agents, Assignment stored) {
        Team team = store.team();
        Assignment next = stored.next(agents, team, agent -> pets.projectOf(Optional.of(agent)));
        pets.assign(next);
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
