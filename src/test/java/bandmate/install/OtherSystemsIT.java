package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.command.Notifier;
import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.SpriteServer;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The installed program among other people's Java options and desktops. */
@ExtendWith(WithHome.class)
class OtherSystemsIT {
    private static final String HOSTILE =
            "-XX:+UseG1GC -Xmx1m -javaagent:/gone.jar -Duser.home=/gone -Dfile.encoding=UTF-16 -Djavax.net.ssl.keyStore=certs/dev.jks";

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
    void aProjectsJavaOptionsNeitherStopUsNorMakeUsPrint(String variable, Home home) {
        home.environment.put(variable, HOSTILE);

        assertThat(ClaudeCode.install(home, "--no-plugin").err()).isEmpty();

        assertThat(home.folder.resolve(".local/share/bandmate/bandmate.jsa")).exists();
        assertThat(home.run(home.folder + "/.local/bin/bandmate", "status"))
                .isEqualTo(new Home.Outcome(0, "No agent is running.\n", ""));
    }

    @Test
    void aCompanysTrustStoreStillWorks(Home home) throws Exception {
        try (SpriteServer server = SpriteServer.withOwnCertificate(home.folder.resolve("our store"))
                .withPet("0094")) {
            home.serveFrom(server.address());
            assertThat(home.run(Home.bandmate("fetch", "gengar")).err()).contains("is not trusted", "trustStore");

            home.environment.put("JAVA_TOOL_OPTIONS", "-Djavax.net.ssl.trustStore=" + Home.CHECKOUT + "/LICENSE");
            assertThat(home.run(Home.bandmate("fetch", "gengar")).err()).contains("cannot read the trust store");

            home.environment.put(
                    "JAVA_TOOL_OPTIONS", HOSTILE + " -Djavax.net.ssl.trustStore=\"" + home.folder + "/our store\"");
            home.environment.put("_JAVA_OPTIONS", "-Djavax.net.ssl.trustStorePassword=" + SpriteServer.PASSWORD);
            assertThat(home.run(Home.bandmate("fetch", "gengar")).status()).isZero();
        }
    }

    @Test
    void soDoesItsProxy(Home home) throws IOException {
        try (SpriteServer proxy = new SpriteServer().withPet("0094")) {
            home.environment.put(
                    "JDK_JAVA_OPTIONS",
                    HOSTILE + " -Dhttp.nonProxyHosts= -Dhttp.proxyHost=127.0.0.1 -Dhttp.proxyPort="
                            + URI.create(proxy.address()).getPort());

            assertThat(home.run(Home.bandmate("fetch", "gengar")).status()).isZero();
            assertThat(proxy.requests).isNotEmpty().allMatch(request -> request.getPort() == 9);
        }
    }

    @Test
    void onAMacTurningAlertsOnSendsATrialAndItAndTheDoctorSayWhatToAllow(Home home) throws IOException {
        Home.launcher();
        home.addProgram("osascript", "echo \"$*\" >>\"$HOME/notified\"");
        home.environment.put(
                "BANDMATE_JAVA_OPTIONS",
                "@" + Files.writeString(home.folder.resolve("options"), "\"-Dos.name=Mac OS X\""));

        assertThat(home.run(Home.bandmate("config", "set", "alert", "desktop")).err())
                .contains("trial", "Script Editor");

        assertThat(home.folder.resolve("notified")).content().endsWith(Notifier.TRIAL + "\n");
        assertThat(home.run(Home.bandmate("doctor")).out()).containsPattern("alerts +on.*Script Editor");
    }

    @Test
    void inGhosttyAlertsFromAnyPetsComeOverASecondApart(Home home) throws IOException {
        home.addProgram("notify-send", ": >\"$HOME/notified-${2%% *}\"");
        home.environment.putAll(Map.of("GHOSTTY_RESOURCES_DIR", "/ghostty", "BANDMATE_ALERT", "desktop"));
        List<HookedAgent> agents = List.of(new HookedAgent(home, "web"), new HookedAgent(home, "api"));
        for (HookedAgent agent : agents) {
            new StreamClient(home, "--session", agent.session).show();
        }

        agents.forEach(agent -> agent.reports("waiting Bash"));

        File stamp = home.runtime().resolve(".last-alert").toFile();
        File web = home.folder.resolve("notified-web").toFile();
        File api = home.folder.resolve("notified-api").toFile();
        Await.until(() -> assertThat(List.of(web, api)).allMatch(File::exists));
        assertThat(stamp.lastModified()
                        - Files.getLastModifiedTime(agents.get(0).log()).toMillis())
                .isGreaterThan(1_000);
    }
}
