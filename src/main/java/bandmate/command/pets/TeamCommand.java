package bandmate.command.pets;

import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** {@code picker} lets the user of a shell choose the new member from a list. */
public record TeamCommand(Consumer<Call> picker) implements Command {
    private static final String ADD = "add";
    private static final String REMOVE = "remove";

    @Override
    public String name() {
        return "team";
    }

    @Override
    public Usage usage() {
        return new Usage("Give each session a pet of its own.", "team", "team add shiny eevee", "team remove snorlax")
                .details("A team has up to six members. With no words, this lists them.")
                .words(
                        "[add NAME]",
                        earlier -> earlier.isEmpty() ? List.of(ADD, REMOVE) : Catalog.names(),
                        "Or remove NAME. In a shell, add alone opens the list of pets.")
                .flag("--json", "Print JSON.")
                .settings(Setting.VARIANT)
                .settings(List.of(Setting.PROTOCOL))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Arguments typed, Call call) {
        TeamEditor editor = new TeamEditor(call.services().choices());
        boolean asJson = typed.has("--json");
        if (!typed.words().isEmpty()) {
            change(editor, typed, asJson ? call.silenced() : call);
        } else if (!asJson) {
            call.show(editor.lines());
        }
        if (asJson) {
            call.say(Json.write(Map.of("team", editor.members())));
        }
    }

    private void change(TeamEditor editor, Arguments typed, Call call) {
        boolean isOnlyAName = !typed.words().get(0).matches("(?i)" + ADD + "|" + REMOVE)
                && call.services()
                        .catalog()
                        .knows(PetRequest.typed(typed.text(), Style.SKY).pet());
        String action = isOnlyAName
                ? ADD
                : Value.oneOf(List.of(ADD, REMOVE)).read(typed.words().get(0), "the word after 'team'");
        String name = typed.textFrom(isOnlyAName ? 0 : 1);
        if (name.isEmpty()
                && action.equals(ADD)
                && call.caller().prompt() == Prompt.SHELL
                && call.caller().output().hasReader()) {
            picker.accept(call);
        } else if (name.isEmpty()) {
            throw new Problem.Usage("say which, as in 'bandmate team " + action + " snorlax'");
        } else if (action.equals(ADD)) {
            add(call.pets().load(call.pets().named(name)), call);
        } else {
            String answer = editor.remove(name);
            call.wakeBands();
            call.say(answer);
        }
    }

    public static void add(Listing pet, Call call) {
        new TeamEditor(call.services().choices()).add(pet);
        call.wakeBands();
        new Adoption(call).welcome(pet, "It has joined the team.");
    }
}
