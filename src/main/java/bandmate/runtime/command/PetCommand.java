package bandmate.runtime.command;

import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.agent.Labels;
import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.ConfigFile;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.AgentFeed;
import bandmate.runtime.Notices;
import bandmate.store.PetFinder;
import bandmate.world.ActivePets;
import bandmate.world.PetArt;
import bandmate.world.PetChooser;
import bandmate.world.PetLoader;
import bandmate.world.PetSlot;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries out {@code pet} at a prompt: it loads the pet, and then saves it as the choice for all projects or for one. */
final class PetCommand {
    private static final Pattern FOR_A_PROJECT = Pattern.compile("(?i)(?:(.*?)\\s+)??(?:here|for\\s+(.+))");
    private static final String USUAL = "usual";

    /** The last change of the usual pet, which {@code pet here} can still limit to one project. */
    private record Offer(PetChooser.Change change, Settings givenBefore) {}

    /**
     * The folder that a choice is saved for.
     *
     * @param agent the one by which the user named it, or empty for the band's own folder
     */
    private record Target(String folder, Optional<Agent> agent) {
        String name() {
            return Labels.ofFolder(folder);
        }

        String commandToUndo() {
            return "pet " + USUAL + agent.map(named -> " for " + named.label()).orElse("");
        }
    }

    private final CommandQueue queue;
    private final TeamCommand team;
    private final LiveSettings settings;
    private final PetLoader loader;
    private final PetFinder finder;
    private final PetChooser chooser;
    private final ActivePets pets;
    private final AgentFeed feed;
    private final Notices notices;
    private Optional<Offer> offer = Optional.empty();

    PetCommand(CommandContext band, CommandQueue queue, TeamCommand team) {
        this.team = team;
        this.queue = queue;
        this.settings = band.settings();
        this.loader = band.petServices().loader();
        this.finder = band.services().finder();
        this.chooser = new PetChooser(finder, band.config());
        this.pets = band.pets();
        this.feed = band.feed();
        this.notices = band.notices();
    }

    /** Whether the words name a pet, and no project. */
    static boolean namesOnlyAPet(String typed) {
        return !typed.isEmpty() && !FOR_A_PROJECT.matcher(typed).matches();
    }

    void run(String typed) {
        Matcher forProject = FOR_A_PROJECT.matcher(typed);
        if (typed.isEmpty()) {
            notices.tell("Say which, as in 'pet gengar'. To pet the one you have, stroke it.");
        } else if (!forProject.matches()) {
            choose(typed);
        } else {
            queue.read(() -> isPath(typed), isPath -> {
                if (isPath) {
                    choose(typed);
                } else {
                    chooseFor(targetNamed(forProject.group(2)), requireNonNullElse(forProject.group(1), ""));
                }
            });
        }
    }

    /** A folder's name may end in "here" or "for web" too. */
    private boolean isPath(String typed) {
        return typed.contains("/")
                && finder.findChosen(PetRequest.typed(typed, Style.SKY))
                        .filter(Listing::isFromPath)
                        .isPresent();
    }

    /** The folder of the agent with this label, or with no label the one that the band follows. */
    private Target targetNamed(@Nullable String label) {
        return label != null
                ? targetOf(Optional.of(AgentChoice.named(feed.agents(), label)))
                : onlyTarget()
                        .orElseThrow(() -> new Problem("Say for which, as in 'pet eevee for " + firstLabel() + "'."));
    }

    /** Empty where the band follows several projects. */
    private Optional<Target> onlyTarget() {
        List<Agent> local = localAgents();
        List<String> folders = local.stream()
                .map(agent -> pets.folderOf(Optional.of(agent)))
                .distinct()
                .toList();
        return folders.size() > 1
                ? Optional.empty()
                : Optional.of(targetOf(local.stream().findFirst()));
    }

    private List<Agent> localAgents() {
        return feed.followed().stream()
                .filter(agent -> !agent.location().isRemote())
                .toList();
    }

    private Target targetOf(Optional<Agent> agent) {
        if (agent.filter(named -> named.location().isRemote()).isPresent()) {
            throw new Problem(
                    agent.get().label() + " is on another machine, whose projects cannot have pets of their own");
        }
        return new Target(pets.folderOf(agent), agent);
    }

    /** The project from which the target has its pet, such as a worktree's repository. Empty if it has the usual pet. */
    private Optional<Target> projectOf(Target target) {
        String project = pets.projectOf(target.agent());
        return project.equals(ActivePets.USUAL) ? Optional.empty() : Optional.of(new Target(project, target.agent()));
    }

    private String firstLabel() {
        return localAgents().get(0).label();
    }

    /** It is the pet on show that changes, if that is a project's own or a lone member of the team. */
    private void choose(String typed) {
        Optional<Target> here = onlyTarget();
        Optional<Target> project = here.flatMap(this::projectOf);
        PetSlot slot = feed.followed().size() == 1
                ? pets.slotOf(Optional.of(feed.followed().get(0)))
                : PetSlot.USUAL;
        if (project.isPresent()) {
            chooseFor(project.get(), typed);
        } else if (slot.isMember() && !typed.equalsIgnoreCase(USUAL)) {
            team.replace(slot.member(), typed);
        } else if (here.isPresent() && typed.equalsIgnoreCase(USUAL)) {
            chooseFor(here.get(), typed);
        } else {
            String how = here.map(Target::name)
                    .map(label -> label + " alone: 'pet here'")
                    .orElseGet(() -> "one project alone: 'pet for " + firstLabel() + "'");
            chooseUsual(typed, name -> name + " is your usual pet now. To keep it for " + how + ".");
        }
    }

    /** For {@code unset pet}. */
    void chooseDefault() {
        chooseUsual(Catalog.OWN_PET, name -> "pet is " + Catalog.OWN_PET + ".");
    }

    private void chooseUsual(String typed, UnaryOperator<String> answerForName) {
        load(
                typed,
                art -> queue.write(
                        () -> chooser.chooseUsual(art),
                        change -> {
                            offer = Optional.of(new Offer(change, settings.given()));
                            settings.dropGiven(ConfigFile.OF_THE_PET);
                            pets.showChosen(ActivePets.USUAL, art, true);
                            notices.tell(answerForName.apply(art.listing().name()));
                        },
                        problem -> {
                            pets.showChosen(ActivePets.USUAL, art, false);
                            notices.tell("the choice is not kept: " + problem.getMessage());
                        }));
    }

    private void load(String typed, Consumer<PetArt> then) {
        PetRequest request = PetRequest.typed(typed, settings.current().get(Setting.STYLE));
        queue.load((loaded, failed) -> loader.load(request, loaded, failed), then);
    }

    private void chooseFor(Target target, String typed) {
        if (typed.equalsIgnoreCase(USUAL)) {
            Target project = projectOf(target).orElse(target);
            queue.write(
                    () -> chooser.chooseFor(project.folder(), Optional.empty()),
                    () -> notices.tell(project.name() + " has no pet of its own now."));
        } else if (typed.isEmpty()) {
            takeOffer(target, offer.orElseThrow(() -> new Problem("Say which, as in 'pet eevee here'.")));
        } else {
            load(typed, art -> saveFor(target, art, () -> {}));
        }
    }

    private void takeOffer(Target target, Offer taken) {
        Style style = settings.current().get(Setting.STYLE);
        queue.load(
                (loaded, failed) -> loader.loadById(taken.change().id(), style, loaded, failed),
                art -> saveFor(
                        target,
                        art,
                        () -> queue.write(() -> chooser.undo(taken.change()), undone -> {
                            if (undone) {
                                settings.restoreGivenPet(taken.givenBefore());
                            }
                        })));
    }

    private void saveFor(Target target, PetArt art, Runnable then) {
        queue.write(() -> chooser.chooseFor(target.folder(), Optional.of(art)), () -> {
            offer = Optional.empty();
            pets.showChosen(settings.projectAround(target.folder()), art, true);
            notices.tell(art.listing().name() + " is the pet of " + target.name() + " now. '" + target.commandToUndo()
                    + "' undoes that.");
            then.run();
        });
    }
}
