package bandmate.world;

import bandmate.agent.Agent;
import bandmate.agent.inbox.Inbox;
import bandmate.config.ConfigFile;
import bandmate.config.LiveSettings;
import bandmate.config.Settings;
import bandmate.store.PetFinder;
import bandmate.store.StoreReader;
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
    public SessionPets(PetFinder finder, ConfigFile config, Inbox inbox) {
        this.finder = finder;
        this.stored = AssignmentFile.in(inbox).read();
        this.store = new StoreReader(config, finder).read();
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
        Assignment assignment = stored.next(agents, store.team(), this::projectOf);
        // The key is a list because a JVM takes 20 ms over its first hash of a record, which is a tenth of `status`.
        Map<List<String>, Optional<String>> bySlot = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (Agent agent : agents) {
            PetSlot slot = assignment
                    .memberOf(agent)
                    .map(PetSlot::ofMember)
                    .orElseGet(() -> PetSlot.ofProject(projectOf(agent)));
            bySlot.computeIfAbsent(List.of(slot.project(), slot.member()), key -> nameIn(slot))
                    .ifPresent(name -> names.put(agent.id(), name));
        }
        return names;
    }

    private String projectOf(Agent agent) {
        return settings.projectOf(agent.location().folder(), agent.location().checkout());
    }

    private Optional<String> nameIn(PetSlot slot) {
        if (slot.isMember()) {
            return Optional.ofNullable(store.pets().get(slot.member()))
                    .map(pet -> pet.nameOr(finder.nameOfKind(pet.lineage().kind())));
        }
        Settings chosen = slot.settingsIn(settings);
        return finder.findChosen(chosen.pet(), store.pets())
                .map(pet -> store.collection()
                        .get(pet.id(), Instant.EPOCH)
                        .namedBy(chosen)
                        .nameOr(pet.name()));
    }
}
