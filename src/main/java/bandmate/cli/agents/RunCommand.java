package bandmate.cli.agents;

import bandmate.base.Problem;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.settings.Value;

/** The launcher runs the command itself, with no JVM. This gives its help, and says what is wrong with a line that it did not take. */
public final class RunCommand implements Command {
    @Override
    public String name() {
        return "run";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Follow a command as one more agent.",
                        "run -- make test",
                        "run --label deploy -- ./deploy.sh production")
                .details("It shows as working while it runs, and then as done or failed.")
                .onlyAt(Prompt.SHELL)
                .option("--label", Value.text("TEXT", 1000), "What to call it. Default: the command's name.")
                .words("-- COMMAND", Usage.Completer.NOTHING, "The program and its arguments.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        throw new Problem.Usage(
                typed.words().isEmpty()
                        ? "say what to run, as in 'bandmate run -- make'"
                        : "'run' must be the first word after the installed 'bandmate'");
    }
}
