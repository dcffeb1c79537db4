package bandmate.command.agents;

import bandmate.agent.remote.Links;
import bandmate.agent.remote.RemotesFile;
import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public final class RemoteCommand implements Command {
    private enum Action {
        ADD,
        LIST,
        REMOVE
    }

    @Override
    public String name() {
        return "remote";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Follow the agents of another machine.",
                        "remote add box -- ssh box",
                        "remote add dev -- docker exec -i dev",
                        "remote remove box")
                .details("The other machine needs bandmate installed.")
                .words(
                        "[ACTION]",
                        Usage.Completer.firstOf(Words.all(Action.class)),
                        "add NAME -- COMMAND..., list, or remove NAME. COMMAND followed by sh must give a shell there.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        List<String> words = typed.words();
        Action action =
                words.isEmpty() ? Action.LIST : Value.oneOf(Action.class).read(words.get(0), "the action");
        RemotesFile file = RemotesFile.in(call.services().folders());
        if (action == Action.ADD && words.size() >= 3) {
            add(call, file, words.get(1), words.subList(2, words.size()));
        } else if (action == Action.REMOVE && words.size() == 2) {
            file.remove(words.get(1));
            call.wakeBands();
            call.say("Removed " + PlainText.of(words.get(1)) + ".");
        } else if (action == Action.LIST && words.size() <= 1) {
            list(call, file);
        } else {
            throw new Problem.Usage(
                    "say 'bandmate remote add NAME -- COMMAND...', 'bandmate remote list' or 'bandmate remote remove NAME'");
        }
    }

    private static void add(Call call, RemotesFile file, String name, List<String> typed) {
        RemotesFile.checkName(name);
        if (typed.equals(List.of("ssh"))) {
            throw new Problem.Usage("say which host, as in 'bandmate remote add " + name + " -- ssh " + name + "'");
        }
        file.read(); // A broken file is reported before the wait for the machine.
        // A band may run in any folder.
        List<String> command = new ArrayList<>(typed);
        if (command.get(0).contains("/")) {
            command.set(0, Path.of(command.get(0)).toAbsolutePath().normalize().toString());
        }
        int agents = Links.tryOut(name, command);
        file.add(name, command);
        call.wakeBands();
        call.say("Added " + name + ", which has " + Words.count(agents, "agent") + " now. "
                + "Its agents are shown here while any band runs.");
    }

    private static void list(Call call, RemotesFile file) {
        Map<String, List<String>> commands = file.read();
        List<List<String>> rows = call.caller().machines().stream()
                .map(machine -> List.of(
                        machine.name(),
                        PlainText.of(String.join(" ", commands.getOrDefault(machine.name(), List.of()))),
                        machine.describe()))
                .toList();
        call.show(
                rows.isEmpty()
                        ? List.of("No machine has been added. Try 'bandmate remote add box -- ssh box'.")
                        : PlainText.table(rows).lines().toList());
    }
}
