package bandmate.settings;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.pet.store.PetFinder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names each agent's pet from the files alone, for a list of agents. It never fails: a pet that cannot be found has no name. */
public final class SessionPets {
    private final PetFinder finder;
    private final StoreReader.Snapshot store;
    private final LiveSettings settings;
    private final Assignment stored;

    /** Make it before reading the agents. */
    public SessionPets(PetChoices choices, Inbox inbox) {
        this.finder = choices.finder();
        this.stored = AssignmentFile.in(inbox).read();
        this.store = new StoreReader(choices).read();
        this.settings = new LiveSettings(Settings.DEFAULTS, store.settings());
    }

    public boolean hasTeam() {
        return store.team().hasOthers();
    }

    /** By agent id. */
    public Map<String, String> namesFor(List<Agent> agents) {
        if (store.settingsProblem().isPresent() || store.petsProblem().isPresent()) {
            return Map.of();
        }
        Assignment assignment = stored.next(agents, store.team(), this::slotOf);
        Map<String, String> names = new HashMap<>();
        for (Agent agent : agents) {
            nameIn(assignment.memberOf(agent).map(PetSlot::ofMember).orElseGet(() -> slotOf(agent)))
                    .ifPresent(name -> names.put(agent.id(), name));
        }
        return names;
    }

    private PetSlot slotOf(Agent agent) {
        return settings.slotOf(agent.location().folder(), agent.location().checkout());
    }

    private Optional<String> nameIn(PetSlot slot) {
        if (slot instanceof PetSlot.Member member) {
            return Optional.ofNullable(store.pets().get(member.id()))
                    .map(pet -> pet.nameOr(finder.nameOfKind(pet.lineage().kind())));
        }
        Settings chosen = settings.forSlot(slot);
        return finder.findChosen(chosen.pet(), store.pets())
                .map(pet -> chosen.withNames(store.collection().get(pet.id(), Instant.EPOCH))
                        .nameOr(pet.name()));
    }
}
