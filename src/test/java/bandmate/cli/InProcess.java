package bandmate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.cli.shell.Console;
import bandmate.rig.Home;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/** Runs the program's commands in the test's own JVM. */
public final class InProcess {
    private InProcess() {}

    public static Home.Outcome run(Map<String, String> environment, List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                environment,
                () -> false);
        int status = Main.run(words.toArray(String[]::new), console);
        return new Home.Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
