package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Variant;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.text.Json;
import bandmate.world.TeamEditor;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class TeamCommand implements Command {
    @Override
    public String name() {
        return "team";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Show or change the team of up to six pets. Each session gets a different one.",
                        "bandmate team add snorlax",
                        "bandmate team add shiny eevee",
                        "bandmate team remove snorlax")
                .words(
                        "add|remove NAME",
                        "0..*",
                        () -> Stream.concat(TeamEditor.ACTIONS.stream(), Catalog.names().stream())
                                .iterator(),
                        "With no name, add opens the list of pets.")
                .flag("--json", "Print JSON.")
                .settings(List.of(Setting.SHINY, Setting.FEMALE, Setting.FORM, Setting.PROTOCOL))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        TeamEditor editor = new TeamEditor(call.finder(), call.config());
        List<String> words = call.words();
        if (!words.isEmpty()) {
            String action = Value.oneOf(TeamEditor.ACTIONS).read(words.get(0), "the word after 'team'");
            String name = String.join(" ", words.subList(1, words.size())).strip();
            if (name.isEmpty()
                    && action.equals("add")
                    && call.console().isTerminal().getAsBoolean()) {
                PickCommand.pick(call, true);
                return;
            } else if (name.isEmpty()) {
                throw new Problem.Usage("say which, as in 'bandmate team " + action + " snorlax'");
            }
            String answer =
                    action.equals("add") ? editor.add(call.loadToChoose(find(call, name))) : editor.remove(name);
            call.wakeBands();
            if (!call.has("--json")) {
                call.say(answer);
                return;
            }
        }
        if (call.has("--json")) {
            call.say(Json.write(Map.of("team", editor.members())));
        } else {
            editor.lines().forEach(call::say);
        }
    }

    /** The usual pet's colours and form do not carry over. */
    private static Listing find(Invocation call, String name) {
        Settings settings = call.settings();
        Variant flags = call.given().pet().variant();
        PetRequest typed = PetRequest.typed(name, settings.get(Setting.STYLE));
        return call.findPet(
                new PetRequest(
                        typed.pet(),
                        new Variant(
                                flags.form(), flags.shiny() || typed.variant().shiny(), flags.female()),
                        typed.style()),
                settings);
    }
}
