package bandmate.command.pets;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class EvolveCommand implements Command {
    private static final int LONGEST_NAME_WORDS = 8;

    private record Request(Listing pet, String target) {}

    @Override
    public String name() {
        return "evolve";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Evolve a pet that is ready.",
                        "evolve",
                        "evolve vaporeon",
                        "evolve wisp into haunter",
                        "evolve undo")
                .words(
                        "[NAME]",
                        earlier -> Stream.concat(Stream.of(Evolver.UNDO), Catalog.names().stream())
                                .toList(),
                        "Which of your pets; or what it is to become, where there is a choice; or both; or undo.")
                .flag("--undo", "Take the last evolution back.")
                .settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PROTOCOL, Setting.CALM))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Arguments typed, Call call) {
        Evolver evolver = new Evolver(call.services().choices(), call.pets().quietDownload());
        List<Listing> candidates = candidates(call);
        List<String> words = typed.words().stream()
                .filter(word -> !word.equalsIgnoreCase(Evolver.UNDO))
                .toList();
        boolean isUndo = typed.has("--undo") || words.size() < typed.words().size();
        Optional<Request> named =
                !isUndo && evolver.isTargetOf(candidates, typed.text()) ? Optional.empty() : withPetNamed(words, call);
        Evolver.Change change = named.map(
                        request -> evolver.evolveNamed(request.pet(), isUndo ? Evolver.UNDO : request.target()))
                .orElseGet(() -> evolver.evolve(candidates, isUndo && words.isEmpty() ? Evolver.UNDO : typed.text()));
        call.wakeBands();
        if (!change.isUndo()) {
            String name = call.services()
                    .savedPets()
                    .get(change.after().id())
                    .nameOr(change.before().name());
            call.caller().output().playEvolution(change.before(), change.after(), name);
        }
        call.say(change.news());
    }

    /** The pet that the user sees and, unless a flag or variable names that one, the rest of the team. */
    private static List<Listing> candidates(Call call) {
        List<Listing> pets = new ArrayList<>(call.pets().subjects());
        PetCollection saved = call.services().savedPets().read();
        if (call.given().source(Setting.PET) == Settings.Source.DEFAULT) {
            for (String id : saved.team()) {
                if (pets.stream().noneMatch(pet -> pet.id().equals(id))) {
                    call.services()
                            .finder()
                            .findKind(
                                    saved.get(id, call.now()).lineage().kind(),
                                    pets.get(0).request().style())
                            .ifPresent(kind -> pets.add(kind.withId(id)));
                }
            }
        }
        return pets;
    }

    /** Present if the words begin with the name of a saved pet. */
    private static Optional<Request> withPetNamed(List<String> words, Call call) {
        Style style = call.settings().get(Setting.STYLE);
        Map<String, SavedPet> saved = call.services().savedPets().all();
        return IntStream.iterate(Math.min(words.size(), LONGEST_NAME_WORDS), count -> count > 0, count -> count - 1)
                .boxed()
                .flatMap(count -> call
                        .services()
                        .finder()
                        .findChosen(PetRequest.typed(String.join(" ", words.subList(0, count)), style), saved)
                        .filter(pet -> saved.containsKey(pet.id()))
                        .map(pet -> new Request(
                                pet,
                                String.join(" ", words.subList(count, words.size()))
                                        .replaceFirst("(?i)^(in)?to ", "")))
                        .stream())
                .findFirst();
    }
}
