package bandmate.world;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.Location;
import bandmate.config.Settings;
import bandmate.system.Checkout;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The usual pet, the team's other members, and the pets of the projects that have their own. Each is loaded when it is first needed. */
public final class ActivePets {
    /** The key of the pet for all projects that have none of their own. */
    public static final String USUAL = "";

    private final WorldServices services;
    private final String ownFolder;
    private final Checkout ownCheckout;
    private final Map<PetSlot, ActivePet> bySlot = new LinkedHashMap<>();
    private PetArt standIn;
    private Assignment assignment = Assignment.NONE;
    private Assignment shownAssignment = Assignment.NONE;

    /** An agent's last turn may be counted after the agent has gone. */
    private Assignment formerAssignment = Assignment.NONE;

    /** Fails if a flag or variable names a bad pet. {@code ownFolder} is where the band runs, which is its project until an agent names another. */
    public ActivePets(WorldServices services, String ownFolder) {
        this.services = services;
        this.ownFolder = ownFolder;
        this.ownCheckout = Checkout.around(ownFolder);
        String project = projectOf(Optional.empty());
        ActivePet first = readNow(services, project);
        this.bySlot.put(PetSlot.ofProject(project), first);
        this.standIn = first.shown().art();
    }

    /** No fault of a saved pet stops the band. Its load fails again in the background, and is reported from there. */
    private static ActivePet readNow(WorldServices services, String project) {
        Settings usual = services.settings().current();
        try {
            if (!project.equals(USUAL)) {
                services.loader().findNow(usual);
            }
            return ActivePet.readNow(services, project);
        } catch (Problem problem) {
            if (services.loader().isMistyped(usual) && (project.equals(USUAL) || problem instanceof Problem.Usage)) {
                throw problem;
            }
            return new ActivePet(
                    services, PetSlot.ofProject(project), services.loader().readOwnNow());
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

    /** The agent of a member in {@code unshown} shows the usual pet instead, but its turns still go to the member. */
    public void assign(Assignment latest, Collection<String> unshown) {
        shownAssignment = latest.without(unshown);
        formerAssignment = assignment;
        assignment = latest;
    }

    public PetSlot slotOf(Optional<Agent> agent) {
        return slotOf(agent, agent.flatMap(shownAssignment::memberOf));
    }

    private PetSlot slotOf(Optional<Agent> agent, Optional<String> member) {
        return member.map(PetSlot::ofMember).orElseGet(() -> PetSlot.ofProject(projectOf(agent)));
    }

    ActivePet of(Optional<Agent> agent) {
        return loaded(slotOf(agent));
    }

    private ActivePet loaded(PetSlot slot) {
        boolean isNew = !bySlot.containsKey(slot);
        ActivePet pet = in(slot);
        if (isNew) {
            pet.follow();
        }
        return pet;
    }

    private ActivePet in(PetSlot slot) {
        return bySlot.computeIfAbsent(slot, fresh -> new ActivePet(services, fresh, standIn));
    }

    Collection<ActivePet> all() {
        return bySlot.values();
    }

    /** Frees the art of the other pets. The usual pet stays, since it may have been chosen at random. */
    void keepOnly(Set<ActivePet> needed, PetArt onShow) {
        standIn = bySlot.containsKey(PetSlot.USUAL) ? in(PetSlot.USUAL).shown().art() : onShow;
        for (PetSlot slot : List.copyOf(bySlot.keySet())) {
            ActivePet pet = in(slot);
            if (!pet.isUsual() && !needed.contains(pet) && !pet.hasTurnsToCount()) {
                pet.cancelLoad();
                bySlot.remove(slot);
            }
        }
    }

    /** Shows a pet that the user has just chosen for this project, or for {@link #USUAL}. */
    public void showChosen(String project, PetArt art, boolean isSaved) {
        in(PetSlot.ofProject(project)).showChosen(art, isSaved);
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
        PetSlot slot = earnerOf(agent);
        if (slot.isMember() && !bySlot.containsKey(slot)) {
            services.saver().countTurn(slot.member(), () -> claim.test(slot.member()));
        } else {
            loaded(slot).countTurn(claim);
        }
    }

    /** The pet that earns this agent's turns. */
    public PetSlot earnerOf(Agent agent) {
        return slotOf(Optional.of(agent), assignment.memberOf(agent).or(() -> formerAssignment.memberOf(agent)));
    }

    public void save() {
        all().forEach(ActivePet::save);
    }

    public void close() {
        save();
        services.saver().close();
    }
}
