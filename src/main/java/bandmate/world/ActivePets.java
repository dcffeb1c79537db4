package bandmate.world;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.Location;
import bandmate.system.Checkout;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The usual pet, and those of the projects that have their own. Each is loaded when it is first needed. */
public final class ActivePets {
    /** The key of the pet for all projects that have none of their own. */
    public static final String USUAL = "";

    private final WorldServices services;
    private final String ownFolder;
    private final Checkout ownCheckout;
    private final Map<String, ActivePet> byProject = new LinkedHashMap<>();
    private PetArt standIn;

    /** Fails if the usual pet is bad. {@code ownFolder} is where the band runs, which is its project until an agent names another. */
    public ActivePets(WorldServices services, String ownFolder) {
        this.services = services;
        this.ownFolder = ownFolder;
        this.ownCheckout = Checkout.around(ownFolder);
        String project = projectOf(Optional.empty());
        ActivePet first =
                project.equals(USUAL) ? ActivePet.readNow(services, USUAL) : readProjectNow(services, project);
        this.byProject.put(project, first);
        this.standIn = first.shown().art();
    }

    /** A project's bad pet does not stop the band. Its load fails again in the background, and is reported from there. */
    private static ActivePet readProjectNow(WorldServices services, String project) {
        services.loader().findNow(services.settings().current());
        try {
            return ActivePet.readNow(services, project);
        } catch (Problem reportedLater) {
            return new ActivePet(services, project, services.loader().readOwnNow());
        }
    }

    /** The folder of the agent's project, or with no agent the band's own. */
    public String folderOf(Optional<Agent> agent) {
        return locationWithFolder(agent).map(Location::folder).orElse(ownFolder);
    }

    /** The project whose pet the agent has, or with no agent the band itself. It is {@link #USUAL} if there is none. */
    public String projectOf(Optional<Agent> agent) {
        if (agent.isPresent() && agent.get().location().isRemote()) {
            return USUAL;
        }
        Checkout checkout = locationWithFolder(agent).map(Location::checkout).orElse(ownCheckout);
        return services.settings().projectOf(folderOf(agent), checkout);
    }

    private static Optional<Location> locationWithFolder(Optional<Agent> agent) {
        return agent.map(Agent::location).filter(location -> !location.folder().isEmpty());
    }

    ActivePet of(Optional<Agent> agent) {
        String project = projectOf(agent);
        boolean isNew = !byProject.containsKey(project);
        ActivePet pet = ofProject(project);
        if (isNew) {
            pet.follow();
        }
        return pet;
    }

    private ActivePet ofProject(String project) {
        return byProject.computeIfAbsent(project, fresh -> new ActivePet(services, fresh, standIn));
    }

    Collection<ActivePet> all() {
        return byProject.values();
    }

    /** Frees the art of the other projects. The usual pet stays, since it may have been chosen at random. */
    void keepOnly(Set<ActivePet> needed, PetArt onShow) {
        standIn = byProject.containsKey(USUAL) ? ofProject(USUAL).shown().art() : onShow;
        for (String project : List.copyOf(byProject.keySet())) {
            ActivePet pet = ofProject(project);
            if (!project.equals(USUAL) && !needed.contains(pet)) {
                pet.cancelLoad();
                byProject.remove(project);
            }
        }
    }

    /** Shows a pet that the user has just chosen for this project, or for {@link #USUAL}. */
    public void showChosen(String project, PetArt art, boolean isSaved) {
        ofProject(project).showChosen(art, isSaved);
    }

    /** Takes in the latest settings and saved pets. */
    public void follow() {
        all().forEach(ActivePet::follow);
    }

    /** Whether a pet is about to change, with no download to wait for. */
    public boolean isReadingArt() {
        return all().stream().anyMatch(ActivePet::isReadingArt);
    }

    /** {@code claim} is asked in the background, with the pet's id, whether no other band has counted this turn for it. */
    public void countTurn(Agent agent, Predicate<String> claim) {
        of(Optional.of(agent)).countTurn(claim);
    }

    public void save() {
        all().forEach(ActivePet::save);
    }

    public void close() {
        save();
        services.saver().close();
    }
}
