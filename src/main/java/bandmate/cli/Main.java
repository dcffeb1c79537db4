package bandmate.cli;

import static java.util.Objects.requireNonNull;

import bandmate.band.runtime.EventLoop;
import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.cli.shell.Console;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Command;
import bandmate.command.CommandTable;
import bandmate.command.Prompt;
import java.util.List;
import java.util.stream.Stream;

/** Parses the command line, runs one command, and turns its outcome into an exit status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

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
        try {
            CommandTable.Parsed parsed = parse(List.of(typed));
            Command.carryOut(parsed.command(), new Shell(parsed.arguments(), console).call());
            return 0;
        } catch (Problem problem) {
            return fail(
                    String.valueOf(problem.getMessage()),
                    problem instanceof Problem.Usage ? WRONG_USAGE : FAILED,
                    console);

        } catch (EventLoop.Crash crash) {
            return failOnBug(requireNonNull(crash.getCause()), console);
        } catch (RuntimeException | Error bug) {
            return failOnBug(bug, console);
        }
    }

    /** The band's flags may come first. With no command after them, it is the band that runs. */
    private static CommandTable.Parsed parse(List<String> words) {
        if (!words.isEmpty() && !words.get(0).startsWith("-")) {
            return Commands.ALL.parse(words, Prompt.SHELL);
        }
        Command band = new BandCommand();
        Arguments flags = Arguments.parse(band, words);
        if (flags.has("--help")) {
            return Commands.ALL.parse(
                    Stream.concat(Stream.of("help"), flags.words().stream()).toList(), Prompt.SHELL);
        } else if (flags.words().isEmpty()) {
            return new CommandTable.Parsed(band, flags);
        }
        CommandTable.Parsed rest = Commands.ALL.parse(flags.words(), Prompt.SHELL);
        return new CommandTable.Parsed(rest.command(), rest.arguments().after(flags));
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
}
