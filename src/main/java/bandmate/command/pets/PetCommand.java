package bandmate.command.pets;

import static java.util.Objects.requireNonNullElse;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentChoice;
import bandmate.agent.model.Labels;
import bandmate.base.Problem;
import bandmate.base.files.Checkout;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.PetSlot;
import bandmate.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class PetCommand implements Command {
    private static final Pattern FOR_A_PROJECT = Pattern.compile("(?i)(?:(.*?) )??(?:here|for (.+))");
    public static final String USUAL = "usual";

    /** The folder that a choice is saved for. {@code agent} is the one by which the user named it, if any. */
    private record Target(String folder, Optional<Agent> agent) {
        String undoCommand() {
            return "bandmate pet " + USUAL
                    + agent.map(named -> " for " + named.label()).orElse("");
        }
    }

    @Override
    public String name() {
        return "pet";
    }

    @Override
    public List<String> aliases() {
        return List.of("adopt");
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Adopt a Pokémon, or your own art.",
                        "pet gengar",
                        "pet shiny alolan vulpix",
                        "pet eevee here",
                        "pet eevee for web",
                        "pet usual")
                .words(
                        "NAME [here]",
                        Usage.PET_NAMES,
                        "A Pokémon, a nickname, a path or random. With 'here' or 'for LABEL', it is for that project alone, until 'usual' takes it away.")
                .settings(Setting.VARIANT)
                .settings(Setting.SERVERS);
    }

    @Override
    public Order order(Arguments typed) {
        return typed.text().isEmpty() || FOR_A_PROJECT.matcher(typed.text()).matches()
                ? Order.IN_TURN
                : Order.REPLACES_PET;
    }

    @Override
    public void run(Arguments typed, Call call) {
        choose(typed.text(), call);
    }

    public static void choose(String words, Call call) {
        Matcher forProject = FOR_A_PROJECT.matcher(words);
        if (words.isEmpty()) {
            throw new Problem.Usage(
                    "say which, as in 'bandmate pet gengar'. To pet the one you have, use 'bandmate stroke'");
        } else if (forProject.matches() && !isPath(words, call)) {
            chooseFor(
                    targetNamed(Optional.ofNullable(forProject.group(2)), call),
                    requireNonNullElse(forProject.group(1), ""),
                    call);
        } else {
            replaceShown(words, call);
        }
    }

    public static boolean hasProjectsPet(Call call) {
        return onlyTarget(call).flatMap(target -> projectOf(target, call)).isPresent();
    }

    /** A folder's name may end in "here" or "for web" too. */
    private static boolean isPath(String words, Call call) {
        return words.contains("/")
                && call.services()
                        .finder()
                        .findChosen(PetRequest.typed(words, Style.SKY))
                        .filter(Listing::isFromPath)
                        .isPresent();
    }

    /** It is the pet on show that changes, if that is a project's own or a member of the team. */
    private static void replaceShown(String words, Call call) {
        Optional<Target> here = onlyTarget(call);
        Optional<Target> project = here.flatMap(target -> projectOf(target, call));
        Optional<PetSlot.Member> member = call.caller().here().member();
        Adoption adoption = new Adoption(call);
        if (project.isPresent() || words.equalsIgnoreCase(USUAL)) {
            chooseFor(project.orElseGet(() -> targetNamed(Optional.empty(), call)), words, call);
        } else if (member.isPresent()) {
            Listing pet = call.pets().load(call.pets().named(words));
            String news = new TeamEditor(call.services().choices())
                    .replace(member.get().id(), pet);
            call.wakeBands();
            adoption.welcome(pet, news);
        } else {
            adoption.chooseUsual(call.pets().load(adoption.usualNamed(words)), hintOnNarrowing(here, call));
        }
    }

    private static String hintOnNarrowing(Optional<Target> here, Call call) {
        if (here.isEmpty()) {
            return " To keep it for one project alone: 'bandmate pet for "
                    + localAgents(call).get(0).label() + "'.";
        }
        return Path.of(here.get().folder()).equals(call.services().folders().home())
                ? ""
                : " To keep it for " + Labels.ofFolder(here.get().folder()) + " alone: 'bandmate pet here'.";
    }

    private static void chooseFor(Target target, String words, Call call) {
        Adoption adoption = new Adoption(call);
        if (words.equalsIgnoreCase(USUAL)) {
            adoption.chooseNoneFor(projectOf(target, call).orElse(target).folder());
        } else if (words.isEmpty()) {
            adoption.narrowUsualTo(target.folder(), target.undoCommand());
        } else {
            adoption.chooseFor(target.folder(), call.pets().load(call.pets().named(words)), target.undoCommand());
        }
    }

    /** The folder of the agent with this label, or with no label the one that the user is in. */
    private static Target targetNamed(Optional<String> label, Call call) {
        return label.isPresent()
                ? targetOf(Optional.of(AgentChoice.named(call.caller().agents(), label.get())), call)
                : onlyTarget(call)
                        .orElseThrow(() -> new Problem.Usage("say for which project, as in 'bandmate pet eevee for "
                                + localAgents(call).get(0).label() + "'"));
    }

    /** Empty where a band follows several projects. */
    private static Optional<Target> onlyTarget(Call call) {
        List<Agent> local = localAgents(call);
        long folders = local.stream()
                .map(agent -> targetOf(Optional.of(agent), call).folder())
                .distinct()
                .count();
        return folders > 1
                ? Optional.empty()
                : Optional.of(
                        new Target(targetOf(local.stream().findFirst(), call).folder(), Optional.empty()));
    }

    private static List<Agent> localAgents(Call call) {
        return call.caller().here().agents().stream()
                .filter(agent -> !agent.location().isRemote())
                .toList();
    }

    private static Target targetOf(Optional<Agent> agent, Call call) {
        if (agent.filter(named -> named.location().isRemote()).isPresent()) {
            throw new Problem(
                    agent.get().label() + " is on another machine, whose projects cannot have pets of their own");
        }
        return new Target(
                agent.map(named -> named.location().folder())
                        .filter(folder -> !folder.isEmpty())
                        .orElse(call.caller().here().folder()),
                agent);
    }

    /** The project from which the target has its pet, such as a worktree's repository. Empty if it has the usual pet. */
    private static Optional<Target> projectOf(Target target, Call call) {
        return call.services().choices().read().slotOf(target.folder(), Checkout.around(target.folder()))
                        instanceof PetSlot.Project project
                ? Optional.of(new Target(project.folder(), target.agent()))
                : Optional.empty();
    }
}
