package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.process.Programs;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/** Skips a test whose tools or samples are absent. With BANDMATE_TEST_STRICT set, a missing tool fails it instead. */
public final class Needs {
    private static final Path SAMPLES = Path.of(System.getProperty("bandmate.samples", "../shared/samples"))
            .toAbsolutePath()
            .normalize();

    private Needs() {}

    public static Path sample(String name) {
        assumeTrue(Files.isDirectory(SAMPLES), "the sample art is not part of the project, and is not at " + SAMPLES);
        return SAMPLES.resolve(name);
    }

    public static void programs(String... names) {
        for (String name : names) {
            that(
                    Stream.of(System.getenv("PATH").split(":"))
                            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                    name + " is not installed");
        }
    }

    /** Asked of fontconfig, so that a fault of ours in drawing text is never taken for a missing font. */
    public static void fonts() {
        that(!Programs.ask("fc-list").orElse("").isEmpty(), "fontconfig lists no font");
    }

    /** A container in small: a process table of its own, which takes root. */
    public static void processNamespaces() {
        that(
                Programs.ask("unshare", "-pf", "--mount-proc", "true").isPresent(),
                "unshare cannot make a process namespace");
    }

    /** The servers of Debian's packages are not on every user's PATH. */
    public static Path server(String name) {
        Path program = Path.of("/usr/sbin", name);
        that(Files.isExecutable(program), name + " is not installed");
        return program;
    }

    /** A program that a variable names. */
    public static Path named(String variable) {
        that(System.getenv(variable) != null, variable + " is not set");
        return Path.of(System.getenv(variable));
    }

    /** The archive that has its own Java. */
    public static Path bundle() throws IOException {
        try (DirectoryStream<Path> found =
                Files.newDirectoryStream(Home.CHECKOUT.resolve("target"), "bandmate-*-linux-*.tar.gz")) {
            Iterator<Path> bundles = found.iterator();
            that(bundles.hasNext(), "the build made no bundle; add -Pbundle");
            return bundles.next();
        }
    }

    private static void that(boolean present, String reason) {
        if (System.getenv("BANDMATE_TEST_STRICT") != null) {
            assertThat(present).as(reason).isTrue();
        }
        assumeTrue(present, reason);
    }

    /** Root, who can give a file away and mount a disk that only one process sees. */
    public static void root() {
        that(Programs.ask("unshare", "--mount", "true").isPresent(), "unshare cannot make a mount namespace");
    }
}
