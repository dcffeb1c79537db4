package bandmate.agent.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.SshMachine;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Another machine's agents, through a real sshd. */
@ExtendWith(WithHome.class)
class RemoteIT {
    private static Home.Outcome add(Home home, String host) {
        return home.run(Home.bandmate("remote", "add", "box", "--", "ssh", host));
    }

    private static List<String> alerts(StreamClient... pets) {
        return Stream.of(pets)
                .flatMap(pet -> pet.of("alert").stream())
                .map(alert -> alert.path("text").asText())
                .toList();
    }

    private static StreamClient startPet(Home home, String... options) throws IOException {
        StreamClient pet = new StreamClient(home, options).send("{'type':'band','columns':120,'notifies':true}");
        pet.awaitCaption("");
        return pet;
    }

    @Test
    void addSaysWhatIsWrongAndNeverPromptsOrSaves(Home home) throws IOException {
        SshMachine box = new SshMachine(home);

        Map<String, String> causes = Map.of(
                "nowhere.invalid",
                "no such host",
                "locked",
                "needs a password",
                "stranger",
                "host key",
                "box",
                "bandmate is missing");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            try (PseudoTerminal terminal = new PseudoTerminal(
                    home,
                    PseudoTerminal.Brand.PLAIN,
                    Home.bandmate("remote", "add", "box", "--", "ssh", cause.getKey()))) {
                assertThat(terminal.awaitExit()).isOne();
                Await.until(() -> assertThat(terminal.received())
                        .startsWith("bandmate: cannot follow box: ")
                        .contains(cause.getValue()));
            }
        }
        assertThat(home.run(Home.bandmate("remote", "list")).out()).startsWith("No machine");
        assertThat(box.watchers()).isEmpty();
    }

    @Test
    void allPetsShareOneConnectionWhichOutlivesEachOfThemAndEndsWithTheLast(Home home) throws IOException {
        SshMachine box = new SshMachine(home).install();
        HookedAgent web = new HookedAgent(box.far, "web").reports("start", "prompt");
        home.run(Home.bandmate("config", "set", "alert", "desktop"));

        assertThat(add(home, "box").out()).startsWith("Added box, which has 1 agent now.");
        Await.until(() -> assertThat(box.watchers()).isEmpty());
        assertThat(home.run(Home.bandmate("status")).out()).contains("box is not connected: no band is running");

        StreamClient first = startPet(home, "--session", "one");
        Status.await(home, "box:web working");
        StreamClient second = startPet(home, "--session", "two");
        StreamClient third = startPet(home, "--session", "three");
        web.reports("waiting Bash");
        Stream.of(first, second, third).forEach(pet -> pet.awaitCaption("! box:web needs permission"));
        assertThat(Status.agents(home).get(0).toString())
                .contains("\"machine\":\"box\"", "\"folder\":\"~/web\"", web.session)
                .doesNotContain("\"link");
        assertThat(box.watchers()).hasSize(1);
        assertThat(box.nearSockets()).singleElement().asString().startsWith("ESTAB");

        first.process.destroyForcibly();
        web.reports("tool-end Bash", "done");
        second.awaitCaption("box:web done");
        assertThat(home.run(Home.bandmate("clear", "web")).out()).isEqualTo("Cleared box:web.\n");
        assertThat(Status.summary(home)).containsExactly("box:web idle");
        Status.await(box.far, "web idle");
        assertThat(alerts(first, second, third)).containsExactly("box:web needs permission");
        Await.until(() -> assertThat(
                        SavedPets.in(Folders.of(home.environment)).get("plink").turnsWatched())
                .isOne());

        second.process.getOutputStream().close();
        third.process.getOutputStream().close();
        Await.until(() -> assertThat(box.watchers()).isEmpty());
        Await.until(() -> assertThat(box.nearSockets()).isEmpty());
    }

    @Test
    void aCutLinkShowsAsUnreachableLeavesNothingThereAndComesBack(Home home) throws IOException {
        SshMachine box = new SshMachine(home).install();
        HookedAgent web = new HookedAgent(box.far, "web").reports("start", "prompt");
        StreamClient pet = startPet(home, "--session", "one");
        add(home, "box");
        Status.await(home, "box:web working");

        box.cut();
        web.reports("waiting Bash");
        pet.awaitCaption("box unreachable");
        assertThat(Status.summary(home)).containsExactly("box:web unreachable");
        assertThat(home.run(Home.bandmate("status", "--line")).out()).isEqualTo("box unreachable\n");
        assertThat(home.run(Home.bandmate("doctor")).out()).contains("! remote       box is not connected");
        Await.patiently(() -> assertThat(box.watchers()).isEmpty());

        box.restore();
        Await.patiently(() -> assertThat(pet.caption()).contains("! box:web needs permission"));

        home.run(Home.bandmate("remote", "remove", "BOX"));
        Await.until(() -> assertThat(pet.caption()).doesNotContain("box"));
        Await.until(() -> assertThat(box.watchers()).isEmpty());
    }

    @Test
    void aJumpRingsTheBellOfTheAgentsTerminalThere(Home home) throws IOException {
        Home far = home.another("box");
        far.addProgram("bandmate", "exec '" + Home.launcher() + "' \"$@\"");
        try (PseudoTerminal terminal =
                new PseudoTerminal(far, PseudoTerminal.Brand.PLAIN, HookedAgent.waitingIn("web"))) {
            home.run(Home.bandmate(
                    "remote", "add", "box", "--", "env", "HOME=" + far.folder, "PATH=" + far.environment.get("PATH")));
            startPet(home);
            Status.await(home, "box:web waiting");

            assertThat(home.run(Home.bandmate("jump")).out())
                    .startsWith("box:web needs permission. It runs on box, in ~/web.");
            Await.until(() -> assertThat(terminal.received()).isEqualTo("\007"));
        }
    }

    @Test
    void watchPrintsALineAtEachChangeUntilItsInputEnds(Home home) throws IOException, InterruptedException {
        Process watch = home.start(home.builder(Home.bandmate("status", "--watch")));
        BufferedReader lines = watch.inputReader(UTF_8);
        assertThat(lines.readLine()).isEqualTo("{\"agents\":[]}");

        home.run(Home.bandmate("event", "waiting", "--session", "deploy"));
        assertThat(lines.readLine()).contains("\"session\":\"deploy\"", "\"state\":\"waiting\"");
        home.run(Home.bandmate("off"));
        assertThat(lines.readLine()).endsWith("\"off\":true}");

        watch.getOutputStream().close();
        assertThat(lines.readLine()).isNull();
        assertThat(watch.waitFor()).isZero();
        assertThat(home.runtime().resolve("pets")).isEmptyDirectory();
    }
}
