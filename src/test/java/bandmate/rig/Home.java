package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.inbox.Claims;
import bandmate.band.host.Hint;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scratch home with an almost empty environment, whose downloads go to a loopback port that nothing listens on. */
public final class Home implements AutoCloseable {
    public static final Path CHECKOUT = Path.of("").toAbsolutePath();

    /** The system's tools, behind any others that {@code .ci/with-shell} names. */
    public static final String SYSTEM_PATH =
            Optional.ofNullable(System.getenv("BANDMATE_TEST_TOOLS"))
                            .map(tools -> tools + ":")
                            .orElse("") + "/usr/bin:/bin";

    private static final String NOWHERE = "http://127.0.0.1:9";
    private static Path sharedLauncher;

    public record Outcome(int status, String out, String err) {}

    public final Path folder;
    public final Map<String, String> environment = new HashMap<>();
    private final List<Runnable> closers = new ArrayList<>();
    private final List<Process> started = new ArrayList<>();

    public Home(Path folder) {
        this.folder = folder;
        environment.put("HOME", folder.toString());
        environment.put("PATH", CHECKOUT + "/src/test/sh:" + System.getProperty("java.home") + "/bin:" + SYSTEM_PATH);
        Optional.ofNullable(System.getenv("BANDMATE_PROC")).ifPresent(proc -> environment.put("BANDMATE_PROC", proc));
        environment.put("LANG", "C.UTF-8");
        environment.put("TERM", "xterm-256color");
        setHour(14);
        environment.put("BANDMATE_JAR", CHECKOUT.resolve("target/bandmate.jar").toString());
        serveFrom(NOWHERE);
    }

    /** A pet's life depends on the part of the day. The date stays that of UTC. */
    public void setHour(int hour) {
        int ahead = hour - LocalTime.now(ZoneOffset.UTC).getHour();
        environment.put("TZ", String.format(Locale.ROOT, "Etc/GMT%+d", -Math.max(-12, Math.min(14, ahead))));
    }

    public void serveFrom(String address) {
        Stream.of("SPRITE", "RAW", "GIF").forEach(kind -> environment.put("BANDMATE_" + kind + "_SERVER", address));
    }

    /** The packaged jar, installed once in each JVM that runs tests. */
    public static synchronized String launcher() {
        if (sharedLauncher == null) {
            Path prefix = CHECKOUT.resolve("target/installed-" + System.getProperty("bandmate.fork", "1"));
            prefix.toFile().mkdirs();
            Outcome install =
                    new Home(prefix).run(CHECKOUT + "/install.sh", "--no-plugin", "--prefix", prefix.toString());
            assertThat(install.status()).as(install.err()).isZero();
            sharedLauncher = prefix.resolve("bin/bandmate");
        }
        return sharedLauncher.toString();
    }

    /** The benchmark runs inside Maven, whose own class path is in the property. */
    public static String classPath() {
        return Home.class.getClassLoader() instanceof URLClassLoader loader
                ? Stream.of(loader.getURLs())
                        .map(url -> Path.of(URI.create(url.toString())).toString())
                        .collect(Collectors.joining(":"))
                : System.getProperty("java.class.path");
    }

    public static String[] bandmate(String... arguments) {
        return Stream.concat(Stream.of(launcher()), Stream.of(arguments)).toArray(String[]::new);
    }

    public ProcessBuilder builder(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    /** It is ended when this home is closed. */
    public synchronized Process start(ProcessBuilder builder) {
        try {
            Process process = builder.start();
            started.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public synchronized void onClose(Runnable work) {
        closers.add(work);
    }

    public Outcome run(String... command) {
        return feed("", command);
    }

    public Outcome feed(String input, String... command) {
        try {
            Path out = Files.createTempFile("bandmate", ".out");
            Path err = Files.createTempFile("bandmate", ".err");
            Process process =
                    start(builder(command).redirectOutput(out.toFile()).redirectError(err.toFile()));
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            assertThat(process.waitFor(90, TimeUnit.SECONDS))
                    .as("%s ends", List.of(command))
                    .isTrue();
            Outcome outcome = new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
            Files.delete(out);
            Files.delete(err);
            return outcome;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public Outcome hook(String kinds, String payload) {
        return feed(payload, "/bin/sh", "-c", "\"$0\" " + kinds, CHECKOUT + "/hooks/report.sh");
    }

    /** Puts a shell script of this name first on the PATH. */
    public Path addProgram(String name, String script) throws IOException {
        Path bin = Files.createDirectories(folder.resolve("programs"));
        Path program = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script + "\n");
        program.toFile().setExecutable(true);
        environment.merge("PATH", bin.toString(), (rest, first) -> first + ":" + rest);
        return program;
    }

    /** Another user's home, inside this one and closed with it. */
    public Home another(String name) throws IOException {
        Home other = new Home(Files.createDirectories(folder.resolve(name)));
        onClose(other::close);
        return other;
    }

    /** Makes this the home of a user who has already been told how to choose a Pokémon, and of the team. */
    public void skipPetHint() {
        Stream.of(Hint.CHOOSE_PET.name(), Hint.TEAM.name())
                .forEach(new Claims(folder.resolve(".local/state/bandmate/hints"))::claim);
    }

    public Path runtime() {
        return folder.resolve(".local/state/bandmate/run/bandmate-inbox");
    }

    /** The text of every log. */
    public String inbox() throws IOException {
        StringBuilder text = new StringBuilder();
        for (File log : runtime().resolve("agents").toFile().listFiles()) {
            text.append(Files.readString(log.toPath()));
        }
        return text.toString();
    }

    public static List<JsonNode> trace(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> JsonTree.parse(line))
                .toList();
    }

    @Override
    public synchronized void close() {
        // The id of a process that has ended may be another's by now.
        started.removeIf(process -> !process.isAlive());
        for (Process process : started) {
            List<ProcessHandle> family = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                    .toList();
            family.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
        closers.forEach(Runnable::run);
    }
}
