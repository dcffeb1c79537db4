package bandmate.base.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Elapsed;
import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Finds, runs and signals other programs. They are run from a list of arguments, never a command line built from text. */
public final class Programs {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    private static final int ERRORS_KEPT = 4_096;

    /** {@code output} has both of its streams. */
    public record Result(boolean succeeded, String output) {
        /** Where a program usually says what went wrong. */
        public String lastLine() {
            return PlainText.fit(output.substring(output.lastIndexOf('\n') + 1), 200);
        }
    }

    private Programs() {}

    /** A program that is missing or hangs is a failure like any other. */
    public static Result run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            FutureTask<byte[]> output = new FutureTask<>(process.getInputStream()::readAllBytes);
            Background.start("output", output);
            try {
                String text = new String(output.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS), UTF_8);
                boolean ended = process.waitFor(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
                return new Result(ended && process.exitValue() == 0, text.strip());
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            return new Result(false, "cannot run " + command.get(0));
        } catch (ExecutionException | TimeoutException e) {
            return new Result(false, command.get(0) + " did not answer");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Result(false, "interrupted");
        }
    }

    /**
     * Runs a program on a short input. The result has only its errors, or else how it ended. What it leaves running in the
     * background is not waited for, but after the timeout it is stopped with all that it has started.
     */
    public static Result feed(List<String> command, String input, Duration timeout) {
        try {
            // A pipe would fill up, and stop a program that has much to say.
            Path errors = Files.createTempFile("bandmate", ".errors");
            try (InputStream written = Files.newInputStream(errors)) {
                Process process = new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(errors.toFile())
                        .start();
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                } catch (IOException unread) {
                    // A program need not read its input.
                }
                if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                    List<ProcessHandle> started = ProcessTree.descendantsOf(process.toHandle());
                    process.destroyForcibly();
                    started.forEach(ProcessHandle::destroyForcibly);
                    return new Result(false, "it was stopped after " + Elapsed.of(timeout));
                }
                written.skipNBytes(Math.max(0, Files.size(errors) - ERRORS_KEPT));
                String text = new String(written.readNBytes(ERRORS_KEPT), UTF_8).strip();
                return new Result(
                        process.exitValue() == 0, text.isEmpty() ? "its exit status was " + process.exitValue() : text);
            } finally {
                Files.delete(errors);
            }
        } catch (IOException e) {
            return new Result(false, "cannot run " + command.get(0));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Result(false, "interrupted");
        }
    }

    /** The output of a program that succeeded. */
    public static Optional<String> ask(String... command) {
        return ask(List.of(), command);
    }

    public static Optional<String> ask(List<String> program, String... arguments) {
        Result result = run(program, List.of(arguments));
        return result.succeeded() ? Optional.of(result.output()) : Optional.empty();
    }

    /** {@code program} is the start of the command line. */
    public static Result run(List<String> program, List<String> arguments) {
        return run(Stream.concat(program.stream(), arguments.stream()).toList());
    }

    /** Starts a program that nothing waits for, or reads from. */
    public static void start(List<String> command) {
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new Problem("cannot run " + command.get(0), e);
        }
    }

    /** Java itself can send only TERM and KILL. */
    public static void signal(String name, List<Long> processes) {
        if (!processes.isEmpty()) {
            List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s \"$@\"", "sh", name));
            processes.forEach(process -> command.add(process.toString()));
            run(command);
        }
    }

    public static boolean isAlive(long process) {
        return ProcessHandle.of(process).isPresent();
    }

    /** {@code program} is a path, or a name on the PATH. */
    public static boolean exists(String program) {
        return program.contains("/") ? new File(program).canExecute() : isOnPath(program);
    }

    public static boolean isOnPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                .map(folder -> new File(folder, program))
                .anyMatch(file -> file.isFile() && file.canExecute());
    }

    /** This program's name and version. */
    public static String ownVersion() {
        return "bandmate "
                + Objects.requireNonNullElse(Programs.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** The command that starts this program: the installed launcher, or else Java with our jar. */
    public static List<String> launcher() {
        String installed = System.getProperty("bandmate.launcher");
        return installed != null
                ? List.of(installed)
                : List.of(System.getProperty("java.home") + "/bin/java", "-jar", System.getProperty("java.class.path"));
    }
}
