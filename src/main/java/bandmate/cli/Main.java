package bandmate.cli;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.catalog.Species;
import bandmate.config.Setting;
import bandmate.runtime.EventLoop;
import bandmate.runtime.command.PromptCommand;
import bandmate.text.PlainText;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Parses the command line, runs one command, and turns its outcome into an exit status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    /** In the order of the help. */
    private static final List<Command> SUBCOMMANDS = List.of(
            new StatusCommand(),
            new JumpCommand(),
            new ClearCommand(),
            new OffCommand(),
            new OnCommand(),
            new PaneCommand(false),
            new PaneCommand(true),
            new RunCommand(),
            new ConnectCommand(),
            new DisconnectCommand(),
            new RemoteCommand(),
            new StreamCommand(),
            new EventCommand(),
            new CardCommand(),
            new EvolveCommand(),
            new TeamCommand(),
            new HatchCommand(),
            new DexCommand(),
            new PickCommand(),
            new ListCommand(),
            new FetchCommand(),
            new CreditsCommand(),
            new OddsCommand(),
            new SimulateCommand(),
            new RecordCommand(),
            new LevelsCommand(),
            new YearCommand(),
            new ConfigCommand(),
            new DoctorCommand(),
            new CompletionCommand(),
            new WarmUpCommand());

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.setProperty("picocli.converters.excludes", "java.*");
        Preload.begin(arguments.length == 0
                || arguments[0].startsWith("-")
                || List.of("stream", "warm-up").contains(arguments[0]));
        Console console = Console.ofProcess();
        Thread.setDefaultUncaughtExceptionHandler((thread, bug) -> System.exit(failOnBug(bug, console)));
        System.exit(run(arguments, console));
    }

    static int run(String[] typed, Console console) {
        String[] arguments = typed.length > 0 && typed[0].equals("help")
                ? Stream.concat(Stream.of(typed).skip(1), Stream.of("--help")).toArray(String[]::new)
                : typed;
        try {
            CommandLine line = commandLine(arguments);
            ParseResult parsed = line.parseArgs(arguments);
            ParseResult innermost = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
            if (parsed.isUsageHelpRequested() || innermost.isUsageHelpRequested()) {
                CommandLine asked =
                        parsed.hasSubcommand() ? innermost.commandSpec().commandLine() : commandLineForHelp();
                console.out().print(asked.getUsageMessage(CommandLine.Help.Ansi.OFF));
            } else {
                command(innermost.commandSpec().name()).run(new Invocation(parsed, console));
            }
            return 0;
        } catch (CommandLine.ParameterException wrong) {
            return fail(explain(wrong), WRONG_USAGE, console);
        } catch (Problem problem) {
            return fail(
                    String.valueOf(problem.getMessage()),
                    problem instanceof Problem.Usage ? WRONG_USAGE : FAILED,
                    console);
        } catch (InvalidPathException wrong) {
            return fail("'" + wrong.getInput() + "' is not a path: " + wrong.getReason(), WRONG_USAGE, console);
        } catch (EventLoop.Crash crash) {
            return failOnBug(requireNonNull(crash.getCause()), console);
        } catch (RuntimeException | Error bug) {
            return failOnBug(bug, console);
        }
    }

    private static int failOnBug(Throwable bug, Console console) {
        String where = Stream.of(bug.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("bandmate."))
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return fail("this is a bug, please report it: " + bug + where, FAILED, console);
    }

    private static int fail(String message, int status, Console console) {
        console.err().println("bandmate: " + PlainText.of(message));
        return status;
    }

    private static String explain(CommandLine.ParameterException wrong) {
        String help = "See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.";
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            List<String> words = unmatched.getUnmatched();
            boolean followsCommand = wrong.getCommandLine().getParent() != null;
            return "did not expect '" + words.get(0) + "'. "
                    + Species.find(words.get(0))
                            .map(pet -> "Did you mean --pet " + pet.slug() + "?")
                            .or(() -> followsCommand ? Optional.empty() : adviceFor(words))
                            .orElse(help);
        }
        return wrong.getMessage() + ". " + help;
    }

    /** For words that would be right at the pet's prompt. */
    private static Optional<String> adviceFor(List<String> words) {
        String line = String.join(" ", words);
        if (Setting.named(words.get(0)).isPresent()) {
            return Optional.of(
                    "Did you mean 'bandmate config set " + line + (words.size() == 1 ? " VALUE" : "") + "'?");
        }
        return PromptCommand.Line.of(line).command().map(any -> "Type it at the pet's prompt, or after /bandmate.");
    }

    private static Command command(String name) {
        return SUBCOMMANDS.stream()
                .filter(command -> command.name().equals(name))
                .findFirst()
                .orElseGet(BandCommand::new);
    }

    /** With every subcommand. */
    static CommandLine commandLine() {
        return commandLine(new BandCommand().spec(), SUBCOMMANDS);
    }

    private static CommandLine commandLineForHelp() {
        CommandLine line = commandLine();
        Usage.listLabCommandsApart(
                line,
                SUBCOMMANDS.stream()
                        .filter(Command::isForLab)
                        .map(Command::name)
                        .toList());
        return line;
    }

    /** With only the subcommands that are named, and the band's own options only if some may come first. It saves start-up time. */
    private static CommandLine commandLine(String... arguments) {
        List<Command> named = SUBCOMMANDS.stream()
                .filter(command -> List.of(arguments).contains(command.name()))
                .toList();
        boolean beginsWithOne =
                named.stream().anyMatch(command -> command.name().equals(arguments[0]));
        return commandLine(beginsWithOne ? CommandSpec.create().name("bandmate") : new BandCommand().spec(), named);
    }

    private static CommandLine commandLine(CommandSpec root, List<Command> subcommands) {
        // A lambda over one of picocli's classes cannot be archived, and would be built at every start.
        for (Command command : subcommands) {
            root.addSubcommand(command.name(), command.spec());
        }
        return new CommandLine(root)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false);
    }
}
