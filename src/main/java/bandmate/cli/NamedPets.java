package bandmate.cli;

import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.catalog.Species;
import bandmate.config.Setting;
import bandmate.config.Settings;
import java.util.List;

/** The pets that a command's words name, or else the current one. */
final class NamedPets {
    private NamedPets() {}

    static Usage withOptions(Usage usage) {
        return usage.words("PET", "0..*", Usage.PET_NAMES, "Names or numbers. Default: the current pet.")
                .settings(Setting.WHICH_PET)
                .settings(Setting.SERVERS);
    }

    static List<Listing> of(Invocation call) {

        if (call.words().isEmpty()) {
            return List.of(call.findPet(call.settingsHere()));
        }
        // "mr mime" and "alolan vulpix" are each one pet, typed without quotes.
        String joined = String.join(" ", call.words());
        List<String> names = (Species.find(joined).isPresent() && !joined.matches("[\\d ]+"))
                        || (call.words().stream().filter(call.catalog()::knows).count() == 1
                                && Catalog.mayNameAForm(joined))
                ? List.of(joined)
                : call.words();
        return names.stream()
                .map(name -> call.given().with(Setting.PET, name, Settings.Source.FLAG, "the pet"))
                .map(given -> call.findPet(given.over(call.config().read())))
                .toList();
    }
}
