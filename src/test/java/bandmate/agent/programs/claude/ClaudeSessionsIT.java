package bandmate.agent.programs.claude;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.FakeNotifier;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real Claude Code, where an agent is not one session in one process, and where a dialog or a Stop misleads. */
@Tag("agent")
@ExtendWith(WithHome.class)
class ClaudeSessionsIT {
    private Home home;
    private String project;
    private FakeNotifier notifier;
    private ClaudeSession claude;
    private StreamClient pet;

    @BeforeEach
    void setUp(Home scratch) throws IOException {
        home = scratch;
        project = home.folder.getFileName().toString();
        notifier = new FakeNotifier(home);
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    private void start(String version) throws IOException {
        claude = new ClaudeSession(home, version).install();
        claude.attach();
        claude.start("%0", "", "");
        Status.await(home, project + " idle");
        pet = new StreamClient(home, "--trace", "trace", "--seed", "1").show();
    }

    private String activities() throws IOException {
        return Status.activitiesIn(home.folder.resolve("trace"));
    }

    private void moveToBackground() {
        claude.press("Left");
        claude.tmux.awaitText("%0", "describe a task");
        Await.until(() -> assertThat(home.inbox().split("\tstart\n", -1))
                .as("the starts of the terminal, the worker and the spare")
                .hasSizeGreaterThan(3));
    }

    @Test
    void aSessionInTheBackgroundIsOneAgentThatWaitsAndAlerts() throws IOException {
        start(ClaudeSession.CURRENT);
        claude.say("hello");
        Status.await(home, project + " done");

        moveToBackground();
        Status.await(home, project + " idle");
        assertThat(home.run(Home.bandmate("jump", project)).out())
                .contains("no terminal")
                .containsPattern("'claude attach \\w{8}'");
        claude.press("Enter");
        claude.tmux.awaitText("%0", "manual mode");
        claude.say("ASK");

        Status.await(home, project + " waiting");
        Await.until(() -> assertThat(notifier.texts()).containsExactly(project + " needs permission"));
        assertThat(home.run(Home.bandmate("jump")).out()).containsPattern("'claude attach \\w{8}'");
        claude.tmux.run("new-window");
        assertThat(claude.jump()).as("in tmux, while a pane shows it").isEmpty();
        assertThat(claude.tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%0");
        assertThat(activities()).isEqualTo("idle working idle working waiting");
    }

    @Test
    void itsLabelIsNotTakenFromTheConversation() throws IOException {
        start(ClaudeSession.CURRENT);
        claude.say("ASK");
        Status.await(home, project + " waiting");
        claude.press("Escape");
        Status.await(home, project + " idle");

        moveToBackground();

        assertThat(Status.summary(home)).containsExactly(project + " idle");
        assertThat(pet.of("layout").toString()).doesNotContain("interrupted", "ASK");
    }

    @Test
    void theSpareWorkerIsListedOnlyOnceItHasATask() throws IOException {
        claude = new ClaudeSession(home, ClaudeSession.CURRENT).install();
        claude.attach();

        claude.say(claude.program + " agents");
        Await.until(() -> assertThat(home.inbox()).contains("\tstart\n"));
        assertThat(Status.summary(home)).isEmpty();

        claude.say("SLOW");
        Status.await(home, project + " working");
    }

    @ParameterizedTest
    @ValueSource(strings = {ClaudeSession.CURRENT, ClaudeSession.WITHOUT_MODS})
    void aSecondWindowOnTheSameSessionLeavesTheFirstWaiting(String version) throws IOException {
        start(version);
        claude.say("ASK");
        Status.await(home, project + " waiting");

        claude.tmux.run("new-window");
        claude.start("%1", "", "--continue");
        Status.await(home, project + " waiting", project + " 2 idle");
        if (version.equals(ClaudeSession.CURRENT)) {
            Await.until(() -> assertThat(claude.tmux.text("%1")).contains("Plink · idle", " permission "));
        }
        claude.tmux.enter("%1", "/exit");

        Status.await(home, project + " waiting");
        assertThat(activities()).isEqualTo("idle working waiting");
        assertThat(notifier.texts()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {ClaudeSession.CURRENT, ClaudeSession.WITHOUT_MODS})
    void toolsThatAHookOfTheUsersAllowsAreNeverAWait(String version) throws IOException {
        String allow =
                "{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"allow\"}}}";
        Map<String, String> hook = Map.of("type", "command", "command", "sleep 0.1; echo '" + allow + "'");
        Files.writeString(
                Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json"),
                JsonTree.write(Map.of("hooks", Map.of("PermissionRequest", List.of(Map.of("hooks", List.of(hook)))))));
        start(version);

        claude.say("TEN");
        Status.await(home, project + " done");

        assertThat(home.inbox().split("\twaiting\n", -1)).hasSizeGreaterThan(10);
        assertThat(notifier.texts()).isEmpty();
        pet.awaitCaption("done");
        assertThat(activities()).isEqualTo("idle working idle");
    }

    @ParameterizedTest
    @ValueSource(strings = {ClaudeSession.CURRENT, ClaudeSession.WITHOUT_MODS})
    void aTurnWithAPromptQueuedAlertsOnceAtTheEndOfBoth(String version) throws IOException {
        home.environment.put("BANDMATE_ALERT_AFTER", "6s");
        start(version);

        claude.say("LONGEST");
        // The second prompt comes well into the first turn, so only both together are long enough to alert.
        Await.pause(4_000);
        claude.say("ERRAND");

        Await.until(() -> assertThat(notifier.texts()).isNotEmpty());
        assertThat(home.inbox().split("\tdone\n", -1))
                .as("two Stops came before it")
                .hasSize(3);
        pet.awaitCaption("done");
        assertThat(activities()).isEqualTo("idle working idle");
        assertThat(notifier.texts()).containsExactly(project + " is done");
    }

    @Test
    void anAgentFollowsIntoAWorktree() throws IOException {
        home.run("sh", "-c", "git init -q && git -c user.name=t -c user.email=t@t commit -q --allow-empty -m first");
        start(ClaudeSession.CURRENT);

        claude.say("TREE");

        Status.await(home, "fix done");
        assertThat(Status.agents(home).at("/0/folder").asText()).endsWith("/.claude/worktrees/fix");
        pet.awaitCaption("fix");
    }
}
