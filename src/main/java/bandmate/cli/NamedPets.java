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
                .settings(Usage.PET)
                .settings(Usage.SERVERS);
    }

    static List<Listing> of(Invocation call) {
        Catalog catalog = call.catalog();
        if (call.words().isEmpty()) {
            return List.of(catalog.find(call.settings().pet()));
        }
        // "mr mime" is one pet, typed without quotes.
        String joined = String.join(" ", call.words());
        List<String> names =
                Species.find(joined).isPresent() && !joined.matches("[\\d ]+") ? List.of(joined) : call.words();
        return names.stream()
                .map(name -> call.given().with(Setting.PET, name, Settings.Source.FLAG, "the pet"))
                .map(given -> catalog.find(given.over(call.config().read()).pet()))
                .toList();
    }
}
