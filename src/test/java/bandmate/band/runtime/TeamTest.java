package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.agent.model.EventKind;
import bandmate.agent.tracking.AgentTracker;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.base.files.SafeFile;
import bandmate.command.pets.TeamEditor;
import bandmate.rig.FakeProcesses;
import bandmate.settings.AssignmentFile;
import bandmate.settings.SessionPets;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamTest {
    private static final HostCapabilities PANE =
            VirtualBand.hostWith(new Viewport(200, 5, new CellSize(9, 18)), HostCapabilities.Feature.PARTY);

    private VirtualHome home;
    private VirtualBand prompt;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
        prompt = home.start(VirtualBand.SHOWN);
    }

    private void add(String... names) throws IOException {
        for (String name : names) {
            prompt.type("team add " + home.pet(name));
        }
    }

    private VirtualBand bandOf(String session) {
        return home.start(VirtualBand.SHOWN, "session", session);
    }

    private static String petIn(VirtualBand band) {
        return band.wake().caption().split(" ", 0)[0];
    }

    private List<String> petsOf(String... sessions) {
        return Stream.of(sessions).map(session -> petIn(bandOf(session))).toList();
    }

    private String lastAnswer(String line) {
        List<String> notices = prompt.type(line).notices;
        return notices.get(notices.size() - 1);
    }

    @Test
    void eachSessionGetsAMemberAndKeepsItAsOthersComeAndGo() throws IOException {
        add("Box", "Cube");
        home.agent("api", EventKind.START).agent("web", EventKind.START).agent("www", EventKind.START);
        assertThat(petsOf("www", "web", "api")).containsExactly("Cube", "Box", "Plink");

        home.agent("api", EventKind.END).agent("cli", EventKind.START);

        assertThat(petsOf("web", "www", "cli")).containsExactly("Box", "Cube", "Plink");
    }

    @Test
    void bandsAgreeBeforeAnyOfThemHasWrittenAndStatusAgreesWithThem() throws IOException {
        add("Box");
        List<VirtualBand> bands =
                List.of(bandOf("web").hold("save"), bandOf("web").hold("save"));
        home.agent("api", EventKind.START).agent("web", EventKind.START);

        assertThat(bands).map(TeamTest::petIn).containsOnly("Box");
        AgentTracker tracker = new AgentTracker(new FakeProcesses(), Map.of());
        home.services.inbox().reader().drain(tracker::recall);
        tracker.catchUp(home.clock.instant());
        assertThat(new SessionPets(home.services.choices(), home.services.inbox()).namesFor(tracker.agents()))
                .isEqualTo(Map.of("api", "Plink", "web", "Box"));
        assertThat(bands).map(band -> petIn(band.release())).containsOnly("Box");
    }

    @Test
    void aProjectGetsTheSameMemberAfterARestartOfTheMachine() throws IOException {
        add("Box");
        home.agentIn(Path.of("/src/api"), "one").agentIn(Path.of("/src/web"), "two");
        prompt.wake().band.close();
        SafeFile.deleteTree(home.folders().inbox());

        home.agentIn(Path.of("/src/web"), "three").agentIn(Path.of("/src/api"), "four");

        assertThat(petsOf("three", "four")).containsExactly("Box", "Plink");
    }

    @Test
    void aProjectsOwnPetOutranksTheTeamAndNoOtherSessionGetsIt() throws IOException {
        add("Box", "Cube");
        home.agent("api", EventKind.START).agent("web", EventKind.START);

        prompt.wake().type("pet " + home.pet("Box") + " for api");

        assertThat(petsOf("api", "web")).first().isEqualTo("Box");
        assertThat(petsOf("web")).isSubsetOf("Plink", "Cube");
    }

    @Test
    void aSessionTooManyBorrowsTheUsualPetUntilAMemberIsFree() throws IOException {
        add("Box");
        home.agent("api", EventKind.START).agent("web", EventKind.START).agent("www", EventKind.START);
        assertThat(petsOf("api", "web", "www")).containsExactly("Plink", "Box", "Plink");

        home.agent("web", EventKind.END);

        assertThat(petsOf("api", "www")).containsExactly("Plink", "Box");
    }

    @Test
    void eachMemberEarnsItsOwnTurnsOnceWhateverBandsShowIt() throws IOException {
        add("Box");
        home.agent("api", EventKind.START).agent("web", EventKind.START);
        List<VirtualBand> bands = List.of(home.start(PANE), bandOf("web"), prompt.wake());

        home.agent("api", EventKind.PROMPT, EventKind.DONE)
                .agent("web", EventKind.PROMPT, EventKind.DONE, EventKind.PROMPT, EventKind.DONE, EventKind.END);
        bands.forEach(VirtualBand::wake);

        assertThat(new TeamEditor(home.services.choices()).members())
                .map(member -> member.name() + " " + member.turnsWatched())
                .containsExactly("Plink 1", "Box 2");
    }

    @Test
    void aBandShowsNoOtherPetWhileItsOwnIsRead() throws IOException {
        add("Box");
        home.agent("api", EventKind.START).agent("web", EventKind.START);
        VirtualBand band = home.start(VirtualBand.HIDDEN, "session", "new").hold("load");

        band.send(new Message.Relayed(EventKind.START, "web", false)).send(new Message.Resized(VirtualBand.SHOWN));

        assertThat(band.view.scene()).isEmpty();
        assertThat(petIn(band.release())).isEqualTo("Box");
    }

    @Test
    void petInAMembersSessionChangesThatMemberAlone() throws IOException {
        add("Box");
        home.agent("api", EventKind.START).agent("web", EventKind.START);

        assertThat(bandOf("web").type("pet " + home.pet("Cube")).notices)
                .containsExactly("Welcome, Cube! It has taken the place of Box on the team.");

        assertThat(petsOf("api", "web")).containsExactly("Plink", "Cube");
    }

    @Test
    void aChangeThatCannotBeMadeSaysWhy() throws IOException {
        add("A", "B", "C", "D", "E");

        assertThat(lastAnswer("team add " + home.pet("F"))).contains("has its 6 members");
        assertThat(lastAnswer("team add plink")).isEqualTo("Plink is on the team already.");
        assertThat(lastAnswer("team remove plink")).contains("always on the team");
        assertThat(lastAnswer("team remove F")).contains("It has Plink, A, B, C, D and E");
        assertThat(lastAnswer("team add gengr")).contains("Gengar");
        SafeFile.deleteTree(home.pet("B"));
        assertThat(lastAnswer("team remove " + home.folder.resolve("B"))).contains("has left the team");
        assertThat(lastAnswer("team REMOVE c")).isEqualTo("C has left the team, and keeps its level.");
    }

    @Test
    void theTeamIsMentionedOnceAtTwoSessionsButNotDuringAWaitAndNeverInACreaturesPlace() throws IOException {
        home.forgetHints();
        VirtualBand pane = home.start(PANE);
        home.agent("api", EventKind.WAITING).agent("web", EventKind.START);
        assertThat(pane.wake().caption()).doesNotContain("team");

        home.agent("api", EventKind.IDLE);

        assertThat(pane.wake().pass(Duration.ofSeconds(2)).caption())
                .contains("'bandmate team add NAME'", "api", "web");
        assertThat(prompt.wake().notices).isEmpty();
        assertThat(pane.pass(Duration.ofSeconds(15)).caption()).doesNotContain("team");
        assertThat(AssignmentFile.in(home.services.inbox()).path()).doesNotExist();
    }

    @Test
    void aLabelIsCentredUnderAPetThatStandsStill() {
        home.agent("api", EventKind.START).agent("backend", EventKind.START);
        Scene scene = home.start(PANE, "calm", "true").scene();

        for (int i = 0; i < 2; i++) {
            Placed pet = scene.pictures().get(i);
            Figure.Layer shadow = pet.picture().figure().layers().get(0);
            Text label = scene.texts().get(i);
            assertThat((label.column() + label.endColumn()) / 2.0)
                    .isCloseTo((pet.x() + shadow.x() + shadow.width() / 2.0) / 9, within(0.8));
        }
    }

    @Test
    void aMemberThatBecomesTheUsualPetChangesPlacesWithIt() throws IOException {
        add("Box", "Cube");

        prompt.type("pet " + home.pet("Box"));

        assertThat(new TeamEditor(home.services.choices()).members())
                .map(TeamEditor.Member::name)
                .containsExactly("Box", "Plink", "Cube");
    }

    @Test
    void aBandThatWasStartedWithAPetShowsThatPet() throws IOException {
        add("Box");
        home.agent("api", EventKind.START).agent("web", EventKind.START);

        assertThat(petIn(home.start(VirtualBand.SHOWN, "session", "web", "pet", "glockadillo")))
                .isEqualTo("Glockadillo");
    }

    @Test
    void aMemberEarnsTheTurnsOfAnAgentThatHasNoBand() throws IOException {
        add("Box");
        prompt.band.close();
        home.agent("api", EventKind.START).agent("web", EventKind.START);
        List<VirtualBand> others = List.of(bandOf("api"), bandOf("api"));

        home.agent("web", EventKind.PROMPT, EventKind.DONE);
        others.forEach(VirtualBand::wake);

        assertThat(home.services.savedPets().get(home.pet("Box").toString()).turnsWatched())
                .isOne();
        assertThat(home.services.savedPets().get("plink").turnsWatched()).isZero();
    }
}
