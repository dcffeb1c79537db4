package bandmate.agent.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.ConnectedAgent;
import bandmate.rig.FakeNotifier;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.OtherAgent;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The real agents that {@code connect} takes, in tmux, followed by a pane. */
@Tag("agent")
@ExtendWith(WithHome.class)
class OtherAgentsIT {
    private static final String PET = ConnectedAgent.PET;

    private Home home;
    private TmuxServer tmux;
    private ConnectedAgent agent;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    private void connect(OtherAgent chosen) throws IOException {
        agent = new ConnectedAgent(home, chosen);
        tmux = agent.tmux;
    }

    @ParameterizedTest
    @EnumSource(names = {"CODEX", "OPENCODE2"})
    void twoTerminalsOnOneServerNeverCross(OtherAgent chosen) throws IOException {
        connect(chosen);
        agent.start("%0", "");
        tmux.run("new-window");
        agent.start("%2", "");
        tmux.bandmateTmux("%2", "--calm", "--pane-agents", "window");
        tmux.awaitText("%3", "idle");
        tmux.run("send-keys", "-t", "%2", "C-u");

        agent.say("ASK", "");
        tmux.enter("%2", "ASK");
        agent.awaitStatus("web waiting", "web 2 waiting");
        agent.answer("%2", agent.kind.allow);
        agent.awaitStatus("web waiting", "web 2 working");
        tmux.awaitText("%3", "running");
        agent.awaitStatus("web waiting", "web 2 done");

        home.run(
                "env",
                "TMUX=" + tmux.run("display-message", "-p", "#{socket_path},#{pid},0"),
                "TMUX_PANE=%2",
                Home.launcher(),
                "jump");
        assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%0");
        tmux.enter("%2", agent.kind.quit);
        agent.awaitStatus("web waiting");
    }

    private String activities() throws IOException {
        return Status.activitiesIn(home.folder.resolve("trace"));
    }

    @Test
    void aRequestThatCodexsReviewerDecidesIsWork() throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        connect(OtherAgent.CODEX);
        agent.start("%0", "-c approvals_reviewer=auto_review");

        agent.say("ASK", "running");
        Await.patiently(() -> assertThat(tmux.text(PET)).contains("done"));

        assertThat(home.folder.resolve("web/asked")).exists();
        assertThat(activities()).isEqualTo("idle working idle");
        assertThat(notifier.texts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"OPENCODE, --auto", "OPENCODE2, --auto", "COPILOT, --allow-all-tools", "GEMINI, --yolo"})
    void aToolThatIsAllowedAutomaticallyIsNoWaitAndItsFailureIsHeardAfterALongOutput(OtherAgent chosen, String option)
            throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        connect(chosen);
        agent.start("%0", option);

        agent.say("ASK", "running");
        tmux.awaitText(PET, "done");

        assertThat(home.folder.resolve("web/asked")).exists();
        assertThat(activities()).isEqualTo("idle working idle");
        assertThat(notifier.texts()).isEmpty();
        assertThat(home.inbox()).doesNotContain("\tfailed\n");

        tmux.enter("%0", "NOISY");
        Await.until(() -> assertThat(home.inbox()).contains("\tfailed\n"));
    }

    @Test
    void codexShowsHowFullItsContextIsAndJoinsANamespaceToItsToolsName() throws IOException {
        connect(OtherAgent.CODEX);
        agent.start("%0", "");

        agent.say("FULL", "context 76%");
        tmux.enter("%0", "AWAIT");

        Await.until(() -> assertThat(home.inbox()).contains("\tmulti_agent_v1wait_agent\tworking\n"));
    }

    @Test
    void aDialogThatOutlivedItsOpenCodeIsAWaitInTheTerminalThatOpensIt() throws IOException {
        connect(OtherAgent.OPENCODE2);
        agent.start("%0", "");
        agent.say("ASK", "needs permission");
        tmux.run("respawn-pane", "-k", "-t", "%0", "sh");
        agent.awaitStatus();

        tmux.enter("%0", "cd ~/web && opencode --continue");

        Await.patiently(() -> assertThat(Status.summary(home)).containsExactly("web waiting"));
    }

    @Test
    void aSessionThatTwoOpenCodesShowIsOneAgentWithOneAlertAndOneTurn() throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        connect(OtherAgent.OPENCODE2);
        agent.start("%0", "");
        agent.say("ASK", "needs permission");
        tmux.run("new-window", "-d", "cd ~/web && opencode --continue");
        Await.patiently(() -> assertThat(home.inbox()).containsPattern("(?s)\twaiting\n.*\twaiting\n"));
        agent.awaitStatus("web waiting");

        agent.answer("%0", agent.kind.allow);
        agent.awaitStatus("web done");
        assertThat(notifier.texts()).hasSize(1);
        assertThat(SavedPets.in(Folders.of(home.environment)).get("plink").turnsWatched())
                .isEqualTo(1);

        agent.say("ASK", "needs permission");
        tmux.run("kill-pane", "-t", "%2");
        agent.awaitStatus("web waiting");
        Await.throughout(1_500, () -> assertThat(Status.summary(home)).containsExactly("web waiting"));
    }

    @Test
    void codexWaitsWhileItOffersAPlan() throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        connect(OtherAgent.CODEX);
        agent.start("%0", "");
        tmux.enter("%0", "/plan");
        tmux.awaitText("%0", "Plan mode");

        agent.say("PROPOSE", "has a plan");
        tmux.awaitText("%0", "Implement this plan?");
        agent.awaitStatus("web waiting");
        agent.press("%0", "Enter");

        agent.awaitStatus("web done");
        assertThat(notifier.texts()).containsExactly("web has a plan");
    }

    @Test
    void aSideConversationOfCodexIsPartOfItsAgent() throws IOException {
        connect(OtherAgent.CODEX);
        agent.start("%0", "");
        agent.say("SLOW", "working");

        tmux.enter("%0", "/side");
        tmux.awaitText("%0", "follow-up");
        tmux.enter("%0", "hello");
        Await.until(() -> assertThat(home.inbox()).contains("\tdone\n"));

        Await.throughout(1_500, () -> assertThat(Status.summary(home)).containsExactly("web working"));
        assertThat(activities()).isEqualTo("idle working");
        agent.say("ASK", "needs permission");
        agent.awaitStatus("web waiting");
    }

    @Test
    void codexInAnEditorNeverTakesThePaneOfOneInATerminal() throws IOException {
        connect(OtherAgent.CODEX);
        agent.start("%0", "");
        tmux.run("send-keys", "-t", "%0", "C-u");
        String server = tmux.run("display-message", "-p", "#{socket_path},#{pid},0");
        Process editor = home.start(home.builder("env", "TMUX=" + server, "TMUX_PANE=%0", "codex", "app-server")
                .directory(home.folder.resolve("web").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD));

        call(editor, 1, "initialize", "{'clientInfo':{'name':'codex_vscode','version':'1'}}");
        String thread = call(editor, 2, "thread/start", "{}").at("/thread/id").asText();
        call(editor, 3, "turn/start", "{'threadId':'" + thread + "','input':[{'type':'text','text':'SLOW'}]}");

        agent.awaitStatus("web working");
        assertThat(home.run(Home.bandmate("jump", "web")).out())
                .contains("as process")
                .doesNotContain("pane");
        assertThat(activities()).as("in the terminal's pane").isEqualTo("idle");
    }

    /** Sends a request to Codex's server as an editor does, and returns its result. */
    private static JsonNode call(Process server, int id, String method, String parameters) throws IOException {
        String request = "{'id':" + id + ",'method':'" + method + "','params':" + parameters + "}\n";
        server.outputWriter(UTF_8).append(request.replace('\'', '"')).flush();
        while (true) {
            JsonNode line = JsonTree.parse(server.inputReader(UTF_8).readLine());
            if (line.path("id").asInt() == id) {
                assertThat(line.has("result")).as(line.toString()).isTrue();
                return line.path("result");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CODEX, Tab",
        "CODEX, Enter",
        "GEMINI, Enter",
        "OPENCODE, Enter",
        "OPENCODE2, Enter",
        "COPILOT, Enter",
        "PI, Enter"
    })
    void aTurnWithAPromptQueuedAlertsOnceAtTheEndOfBoth(OtherAgent chosen, String key) throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        home.environment.put("BANDMATE_ALERT_AFTER", "7s");
        connect(chosen);
        agent.start("%0", "");

        agent.say("LONG", "working");
        // The second prompt comes well into the first turn, so only both together are long enough to alert.
        Await.pause(4_000);
        tmux.run("send-keys", "-t", "%0", "-l", "ERRAND");
        agent.press("%0", key);

        Await.until(() -> assertThat(notifier.texts())
                .as("alerts for the events%n%s", home.inbox())
                .isNotEmpty());
        tmux.awaitText(PET, "done");
        assertThat(home.inbox()).containsPattern("(?s)\tprompt\n.*\t(prompt|queued)\n.*\tdone\n");
        assertThat(activities()).isEqualTo("idle working idle");
        assertThat(notifier.texts()).containsExactly("web is done");
    }

    @ParameterizedTest
    @EnumSource(names = {"CODEX", "GEMINI", "COPILOT"})
    void anOpenAgentGoesOnWhenItsHooksHaveGone(OtherAgent chosen) throws IOException {
        connect(chosen);
        agent.start("%0", "");
        agent.say("hello", "done");
        home.run("find", "." + agent.kind.program, "-name", "report.sh", "-delete");

        tmux.enter("%0", "ASK");
        tmux.awaitText("%0", agent.kind.dialog);
        assertThat(tmux.text("%0")).doesNotContainIgnoringCase("blocked");
    }

    @Test
    void codexsConfigIsAsItWasAfterConnectingAndDisconnectingTwice() throws IOException {
        OtherAgent.CODEX.prepare(home);
        Path config = home.folder.resolve(".codex/config.toml");
        String before = Files.readString(config);

        for (String verb : List.of("connect", "connect", "disconnect", "disconnect")) {
            Home.Outcome outcome = home.run(Home.bandmate(verb, "codex"));
            assertThat(outcome.status()).as(outcome.err()).isZero();
        }
        assertThat(config).hasContent(before);
        assertThat(home.run("find", ".codex", "-type", "f", "-path", "*bandmate*")
                        .out())
                .isEmpty();
    }

    @Test
    void geminisSecondDialogInOneReplyIsAWaitToo() throws IOException {
        connect(OtherAgent.GEMINI);
        agent.start("%0", "");
        agent.say("ASK TWICE", "needs permission");

        agent.answer("%0", agent.kind.allow);
        tmux.awaitText("%0", "2 of 2");
        Await.throughout(2_500, () -> assertThat(Status.summary(home)).containsExactly("web waiting"));

        agent.answer("%0", agent.kind.allow);
        agent.awaitStatus("web working");
    }
}
