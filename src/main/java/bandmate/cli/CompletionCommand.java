package bandmate.cli;

import bandmate.config.Value;
import java.util.List;
import picocli.AutoComplete;

final class CompletionCommand implements Command {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public Usage usage() {
        return new Usage("Print the completion script for bash and zsh.", "eval \"$(bandmate completion)\"")
                .words("SHELL", "0..1", List.of("bash", "zsh"), "One script serves both.");
    }

    @Override
    public void run(Invocation call) {
        call.words().forEach(shell -> Value.oneOf(List.of("bash", "zsh")).read(shell, "the shell"));
        // The script makes an alias of this for zsh, which does not take effect under eval.
        call.say("[ -z \"${ZSH_VERSION:-}\" ] || function compopt { :; }");
        call.say(AutoComplete.bash("bandmate", Main.commandLine()));
    }
}
