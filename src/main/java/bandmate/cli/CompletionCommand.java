package bandmate.cli;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.CommandTable;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

final class CompletionCommand implements Command {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public Usage usage() {
        return new Usage("Print the completion script for bash and zsh.", "completion")
                .details("Put this in your rc file: eval \"$(bandmate completion)\"")
                .onlyAt(Prompt.SHELL)
                .words("[SHELL]", Usage.Completer.firstOf(List.of("bash", "zsh")), "One script serves both.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        typed.words().forEach(shell -> Value.oneOf(List.of("bash", "zsh")).read(shell, "the shell"));
        // The script makes an alias of this for zsh, which does not take effect under eval.
        call.say("[ -z \"${ZSH_VERSION:-}\" ] || function compopt { :; }");
        CommandSpec root = new Usage("").settings(Setting.ALL).spec().name("bandmate");
        for (Command command : Commands.ALL.listed()) {
            if (CommandTable.worksAt(command, Prompt.SHELL)) {
                root.addSubcommand(command.name(), command.usage().spec());
            }
        }
        call.say(AutoComplete.bash("bandmate", new CommandLine(root)));
    }
}
