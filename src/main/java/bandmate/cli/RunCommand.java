package bandmate.cli;

import bandmate.Problem;
import bandmate.config.Value;
import java.util.List;

/** The launcher runs the command itself, with no JVM. This gives its help, and says what is wrong with a line that it did not take. */
final class RunCommand implements Command {
    @Override
    public String name() {
        return "run";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Run a command as one more agent: working while it runs, then done or failed.",
                        "bandmate run -- make test",
                        "bandmate run --label deploy -- ./deploy.sh production")
                .option("--label", Value.text("TEXT", 1000), "What to call it. Default: the command's name.")
                .words("COMMAND", "0..*", List.of(), "The program and its arguments, after --.");
    }

    @Override
    public void run(Invocation call) {
        throw new Problem.Usage(
                call.words().isEmpty()
                        ? "say what to run, as in 'bandmate run -- make'"
                        : "'run' must be the first word after the installed 'bandmate'");
    }
}
