package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.SpriteServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Installs in a copy of a Debian that has only its base system. */
@ExtendWith(WithHome.class)
class BareDebianIT {
    private Home home;
    private Path root;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        root = home.folder.resolve("debian");
        assertThat(home.run("cp", "-a", Needs.named("BANDMATE_TEST_BARE_DEBIAN").toString(), root.toString())
                        .status())
                .isZero();
        home.environment.keySet().removeAll(Set.of("BANDMATE_JAR", "TZ"));
        home.environment.putAll(Map.of("HOME", "/root", "PATH", "/usr/sbin:/usr/bin:/sbin:/bin"));
    }

    /** The mounts end with the command, so removing the copy cannot reach into them. */
    private String[] inside(String script) {
        return new String[] {
            "unshare",
            "--mount",
            "sh",
            "-c",
            "mount --rbind /dev \"$0/dev\" && mount -t proc proc \"$0/proc\" && exec chroot \"$0\" sh -c \"cd; $1\"",
            root.toString(),
            script
        };
    }

    private String succeed(String script) throws IOException {
        Path log = home.folder.resolve("log");
        int status = home.start(
                        home.builder(inside(script)).redirectErrorStream(true).redirectOutput(log.toFile()))
                .onExit()
                .orTimeout(20, TimeUnit.MINUTES)
                .join()
                .exitValue();
        String output = Files.readString(log);
        assertThat(status)
                .as(output.substring(Math.max(0, output.length() - 6_000)))
                .isZero();
        return output;
    }

    @Test
    void theBundleNeedsNoJavaFollowsNoJavaHomeAndDownloadsOverHttps() throws Exception {
        Files.copy(Needs.bundle(), root.resolve("root/bundle.tar.gz"));
        succeed("! command -v java && tar xzf *.tar.gz && rm *.tar.gz && bandmate-*/install.sh && rm -r bandmate-*");
        succeed("mkdir -p jdk/bin && ln -s /bin/false jdk/bin/java && echo 'JAVA_VERSION=\"21\"' >jdk/release");
        home.environment.put("JAVA_HOME", "/root/jdk");

        try (SpriteServer server =
                        SpriteServer.withOwnCertificate(root.resolve("store")).withPet("0094");
                PseudoTerminal terminal = startGengar(server)) {
            Await.patiently(() -> assertThat(terminal.received()).contains("Gengar", "\033_Ga=t"));
            terminal.type("quit\r");
            assertThat(terminal.awaitExit()).isZero();
        }
        assertThat(succeed(".local/bin/bandmate doctor"))
                .contains("/root/.local/share/bandmate/runtime")
                .doesNotContain("Java has changed");
        succeed(".local/share/bandmate/install.sh --uninstall && [ ! -e .local/share ]");
    }

    private PseudoTerminal startGengar(SpriteServer server) throws IOException {
        home.serveFrom(server.address());
        home.environment.put(
                "JAVA_TOOL_OPTIONS",
                "-Djavax.net.ssl.trustStore=/store -Djavax.net.ssl.trustStorePassword=" + SpriteServer.PASSWORD);
        return new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, inside(".local/bin/bandmate --pet gengar"));
    }

    /** Maven works offline, from a copy of the repository that built this test. */
    @Test
    void oneCommandSetsUpACheckoutInWhichTheTestsPass() throws IOException {
        home.run(
                "sh",
                "-c",
                "mkdir debian/root/bandmate debian/root/.m2 && cp -R \"$1\" debian/root/.m2/repository && cd \"$0\" && "
                        + "tar cf - --exclude=./target --exclude=./.git . | tar xf - -C \"$OLDPWD/debian/root/bandmate\"",
                Home.CHECKOUT.toString(),
                System.getProperty("maven.repository"));
        succeed(
                "find .m2 -name _remote.repositories -delete; echo '<settings><offline>true</offline></settings>' >.m2/settings.xml");
        assertThat(succeed("! bandmate/install.sh && ! command -v java")).contains("apt-get install");

        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, inside("cd bandmate && ./install.sh --run"))) {
            terminal.awaitText("[y/N]");
            terminal.type("y\r");
            Await.within(
                    Duration.ofMinutes(10),
                    () -> assertThat(!terminal.process.isAlive()
                                    || terminal.text().contains("Plink · "))
                            .isTrue());
            assertThat(terminal.text()).contains("Plink · ");
            terminal.type("quit\r");
            assertThat(terminal.awaitExit()).isZero();
        }
        assertThat(succeed("cd bandmate && mvn -B test")).contains("BUILD SUCCESS");
    }
}
