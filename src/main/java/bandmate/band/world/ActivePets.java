package bandmate.band.world;

import bandmate.agent.model.Agent;
import bandmate.agent.model.Location;
import bandmate.base.Problem;
import bandmate.base.files.Checkout;
import bandmate.settings.Assignment;
import bandmate.settings.PetSlot;
import bandmate.settings.Settings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The usual pet, the team's other members, and the pets of the projects that have their own. Each is loaded when it is first needed. */
public final class ActivePets {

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
        PetSlot slot = projectSlotOf(Optional.empty());
        ActivePet first = readNow(services, slot);
        this.bySlot.put(slot, first);
        this.standIn = first.shown().art();
    }

    /** No fault of a saved pet stops the band. Its load fails again in the background, and is reported from there. */
    private static ActivePet readNow(WorldServices services, PetSlot slot) {
        Settings usual = services.settings().current();
        try {
            if (!slot.equals(PetSlot.USUAL)) {
                services.loader().findNow(usual);
            }
            return ActivePet.readNow(services, slot);
        } catch (Problem problem) {
            if (services.loader().isMistyped(usual)
                    && (slot.equals(PetSlot.USUAL) || problem instanceof Problem.Usage)) {
                throw problem;
            }
            return new ActivePet(services, slot, services.loader().readOwnNow());
        }
    }

    /** The project whose own pet the agent has, or else the usual slot. With no agent, it is the band's own folder that counts. */
    public PetSlot projectSlotOf(Optional<Agent> agent) {
        Optional<Location> location = agent.map(Agent::location);
        if (location.filter(Location::isRemote).isPresent()) {
            return PetSlot.USUAL;
        }
        return location.filter(known -> !known.folder().isEmpty())
                .map(known -> services.settings().slotOf(known.folder(), known.checkout()))
                .orElseGet(() -> services.settings().slotOf(ownFolder, ownCheckout));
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
        return member.map(PetSlot::ofMember).orElseGet(() -> projectSlotOf(agent));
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

    /** For when the user has chosen a pet, which may be one that is already wanted. */
    public void loadAgain() {
        all().forEach(ActivePet::forgetLoad);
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
        if (slot instanceof PetSlot.Member member && !bySlot.containsKey(slot)) {
            services.saver().countTurn(member.id(), () -> claim.test(member.id()));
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
