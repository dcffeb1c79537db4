package bandmate.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.terminal.tty.SystemTty;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The standard streams and the environment. {@code isTerminal} is whether a person reads the output. */
public record Console(
        InputStream in, PrintStream out, PrintStream err, Map<String, String> environment, BooleanSupplier isTerminal) {
    public static Console ofProcess() {
        return new Console(
                System.in,
                new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                System.getenv(),
                () -> SystemTty.isPresent(System.getenv()));
    }

    public boolean wantsColour() {
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && isTerminal.getAsBoolean();
    }
}
