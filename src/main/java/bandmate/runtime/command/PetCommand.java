package bandmate.runtime.command;

import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.agent.Labels;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.runtime.Notices;
import bandmate.world.ActivePets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Carries out what follows {@code pet} at a prompt: a pet for all projects, or for one. */
final class PetCommand {
    private static final Pattern FOR_A_PROJECT = Pattern.compile("(?i)(?:(.*?)\\s+)??(?:here|for\\s+(.+))");
    private static final String USUAL = "usual";

    /** The last change of the usual pet, which the user may yet confine to one project. */
    private record Offer(PetRequest adopted, PetRequest before) {}

    private record Found(PetRequest request, String name) {}

    private final LiveSettings settings;
    private final ActivePets adoptions;
    private final Notices notices;
    private Optional<Offer> offer = Optional.empty();

    PetCommand(LiveSettings settings, ActivePets adoptions, Notices notices) {
        this.settings = settings;
        this.adoptions = adoptions;
        this.notices = notices;
    }

    void run(String typed, List<Agent> followed, List<Agent> all) {
        Matcher confined = FOR_A_PROJECT.matcher(typed);
        Optional<String> folder = onlyFolderOf(followed);
        if (confined.matches() && !isPath(typed)) {
            String project = confined.group(2) != null
                    ? adoptions.folderOf(Optional.of(AgentChoice.named(all, confined.group(2))))
                    : folder.orElseThrow(() -> new Problem("Say for which, as in 'pet eevee for "
                            + followed.get(0).label() + "'."));
            adoptFor(project, requireNonNullElse(confined.group(1), ""));
        } else if (typed.isEmpty()) {
            notices.tell("Say which, as in 'pet gengar'. To pet the one you have, stroke it.");
        } else if (folder.isPresent()
                && (typed.equalsIgnoreCase(USUAL)
                        || !settings.projectOf(folder.get()).isEmpty())) {
            String project = settings.projectOf(folder.get());
            adoptFor(project.isEmpty() ? folder.get() : project, typed);
        } else {
            adoptAsUsual(
                    find(typed),
                    folder.map(Labels::ofFolder)
                            .map(label -> label + " alone: 'pet here'")
                            .orElseGet(() -> "one project alone: 'pet for "
                                    + followed.get(0).label() + "'"));
        }
    }

    /** A folder's name may end in the same words. */
    private boolean isPath(String typed) {
        try {
            return typed.contains("/")
                    && adoptions
                            .find(PetRequest.typed(typed, Style.SKY))
                            .filter(Listing::isFromPath)
                            .isPresent();
        } catch (Problem none) {
            return false;
        }
    }

    /** Empty where the band follows several projects. */
    private Optional<String> onlyFolderOf(List<Agent> followed) {
        List<String> folders = followed.stream()
                .map(agent -> adoptions.folderOf(Optional.of(agent)))
                .distinct()
                .toList();
        return folders.size() > 1
                ? Optional.empty()
                : Optional.of(adoptions.folderOf(followed.stream().findFirst()));
    }

    /** A form whose name has yet to be looked up goes as it was typed. */
    private Found find(PetRequest request) {
        return adoptions
                .find(request)
                .map(listing -> new Found(listing.request(), listing.name()))
                .orElse(new Found(request, request.pet()));
    }

    private Found find(String typed) {
        return find(PetRequest.typed(typed, settings.current().get(Setting.STYLE)));
    }

    private void adoptAsUsual(Found pet, String how) {
        offer = Optional.of(new Offer(pet.request(), settings.current().pet()));
        adoptions.adopt(pet.request(), pet.name() + " is your usual pet now. To keep it for " + how + ".");
    }

    private void adoptFor(String folder, String typed) {
        String label = Labels.ofFolder(folder);
        if (typed.equalsIgnoreCase(USUAL)) {
            settings.adoptFor(folder, Optional.empty());
            notices.tell(label + " has no pet of its own now.");
        } else {
            Found pet = typed.isEmpty()
                    ? find(offer.orElseThrow(() -> new Problem("Say which, as in 'pet eevee here'."))
                            .adopted())
                    : find(typed);
            settings.adoptFor(folder, Optional.of(pet.request()));
            offer.filter(taken -> taken.adopted().equals(pet.request()))
                    .ifPresent(taken -> adoptions.restore(taken.before()));
            notices.tell(pet.name() + " is the pet of " + label + " now. 'pet usual for " + label + "' undoes that.");
        }
        offer = Optional.empty();
        adoptions.followSettings();
    }
}
