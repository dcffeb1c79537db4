package bandmate.world;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The usual pet, and those of the projects that have their own. Each is loaded when it is first needed. */
public final class ActivePets {
    private static final String USUAL = "";

    private final WorldServices services;
    private final String ownFolder;
    private final Map<String, ActivePet> byProject = new LinkedHashMap<>();
    private PetArt standIn;

    /** Fails if the usual pet is bad. {@code ownFolder} is where the band runs, which is its project until an agent names another. */
    public ActivePets(WorldServices services, String ownFolder) {
        this.services = services;
        this.ownFolder = ownFolder;
        String project = services.settings().projectOf(ownFolder);
        ActivePet first = project.equals(USUAL) ? ActivePet.now(services, USUAL) : ofProjectNow(services, project);
        this.byProject.put(project, first);
        this.standIn = first.art();
    }

    private static ActivePet ofProjectNow(WorldServices services, String project) {
        services.loader().find(services.settings().current().pet());
        try {
            return ActivePet.now(services, project);
        } catch (Problem toldByTheNextTry) {
            return ActivePet.inBackground(services, project, services.loader().readOwn());
        }
    }

    /** The folder of the agent's project, or with no agent the band's own. */
    public String folderOf(Optional<Agent> agent) {
        return agent.map(found -> found.location().folder())
                .filter(folder -> !folder.isEmpty())
                .orElse(ownFolder);
    }

    ActivePet of(Optional<Agent> agent) {
        return ofProject(services.settings().projectOf(folderOf(agent)));
    }

    private ActivePet ofProject(String project) {
        return byProject.computeIfAbsent(project, fresh -> ActivePet.inBackground(services, fresh, standIn));
    }

    Collection<ActivePet> all() {
        return byProject.values();
    }

    /** Lets go of the art of the other projects. The usual pet stays, since it may have been chosen at random. */
    void keepOnly(Set<ActivePet> needed, PetArt onShow) {
        standIn = byProject.containsKey(USUAL) ? ofProject(USUAL).art() : onShow;
        for (String project : List.copyOf(byProject.keySet())) {
            ActivePet adoption = ofProject(project);
            if (!project.equals(USUAL) && !needed.contains(adoption)) {
                adoption.cancelLoad();
                byProject.remove(project);
            }
        }
    }

    /** Fails if there is no such pet. Empty if that cannot be known without the network. */
    public Optional<Listing> find(PetRequest request) {
        return services.loader().find(request);
    }

    /** Makes this the usual pet, once its art has been loaded, and then tells the user this. */
    public void adopt(PetRequest request, String afterwards) {
        ofProject(USUAL).adopt(request, afterwards);
    }

    /** Undoes an {@link #adopt}, whether or not that has been completed. */
    public void restore(PetRequest usual) {
        ofProject(USUAL).cancelLoad();
        if (!services.settings().current().pet().equals(usual)) {
            services.settings().adopt(usual);
        }
    }

    public void followSettings() {
        forEach(ActivePet::followSettings);
    }

    /** Returns whether any pet's record may have changed. */
    public boolean followRecords() {
        boolean changed = services.saver().hasChanged();
        if (changed) {
            forEach(ActivePet::followRecord);
        }
        return changed;
    }

    private void forEach(Consumer<ActivePet> work) {
        for (ActivePet adoption : all()) {
            try {
                work.accept(adoption);
            } catch (Problem problem) {
                services.listener().report(problem);
            }
        }
    }

    /** Returns whether the config file now names another pet, which the other pets should hear of. */
    public boolean hear(PetLoader.Report report) {
        boolean changed = false;
        for (ActivePet adoption : all()) {
            changed |= adoption.hear(report);
        }
        return changed;
    }

    public void countTurn(Agent agent, Predicate<String> isFirst) {
        of(Optional.of(agent)).countTurn(isFirst);
    }

    public void save() {
        all().forEach(adoption -> adoption.save(0));
    }

    public void close() {
        save();
        services.saver().close();
    }
}
