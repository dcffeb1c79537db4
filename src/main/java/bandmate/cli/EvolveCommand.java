package bandmate.cli;

import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.sprite.SpriteSource;
import bandmate.store.Evolver;
import bandmate.world.Ceremony;
import java.util.ArrayList;
import java.util.List;

final class EvolveCommand implements Command {

    @Override
    public String name() {
        return "evolve";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Evolve a pet that is ready. It stays the same pet.",
                        "bandmate evolve",
                        "bandmate evolve vaporeon",
                        "bandmate evolve alolan raichu",
                        "bandmate evolve undo")
                .words("NAME", "0..*", Usage.PET_NAMES, "What it is to become, where there is a choice; or undo.")
                .flag("--undo", "Take the last evolution back.")
                .settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PROTOCOL, Setting.CALM))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settingsHere();
        Evolver.Change change = new Evolver(call.finder(), call.config(), call.quietDownload(settings))
                .evolve(candidates(call, settings), call.has("--undo") ? Evolver.UNDO : String.join(" ", call.words()));
        call.wakeBands();
        if (!change.isUndo()) {
            Listing grown = change.after();
            String name =
                    call.savedPets().get(grown.id()).nameOr(change.before().name());
            // There is nothing to show if the art that it had has left the cache.
            InlineCeremony.play(
                    call,
                    settings,
                    grown,
                    Ceremony.ofEvolution(name, grown.name(), 0),
                    track -> call.catalog()
                            .read(change.before(), SpriteSource::load)
                            .flatMap(track::morphFrom));
        }
        call.say(change.news());
    }

    /** The pet of the settings, and unless a flag or variable names that one, the rest of the team. */
    private static List<Listing> candidates(Invocation call, Settings settings) {
        Listing first = call.findPet(settings);
        List<Listing> pets = new ArrayList<>(List.of(first));
        List<String> team = call.savedPets().read().team();
        if (call.given().source(Setting.PET) != Settings.Source.DEFAULT) {
            return pets;
        }
        for (String id : team) {
            if (!id.equals(first.id())) {
                call.finder()
                        .findKind(call.savedPets().get(id).lineage().kind(), settings.get(Setting.STYLE))
                        .ifPresent(kind -> pets.add(kind.withId(id)));
            }
        }
        return pets;
    }
}
