package bandmate.agent.programs.claude;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.FakeNotifier;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases in which the hooks mislead, in the real Claude Code: with the mod, and in a version that has none. */
@Tag("agent")
@ExtendWith(WithHome.class)
class AgentStatesIT {
    @ParameterizedTest
    @ValueSource(strings = {ClaudeSession.CURRENT, ClaudeSession.WITHOUT_MODS})
    @Retention(RetentionPolicy.RUNTIME)
    private @interface InBothVersions {}

    private Home home;
    private ClaudeSession claude;
    private StreamClient pet;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    private void start(String version, String options) throws IOException {
        claude = new ClaudeSession(home, version).install();
        claude.attach();
        claude.start("%0", "", options);
        Await.until(() -> assertThat(home.inbox()).contains("\tstart\n"));
        pet = new StreamClient(home, "--trace", "trace", "--seed", "1").show();
    }

    private void awaitTurns(int count) {
        SavedPets saved = SavedPets.in(Folders.of(home.environment));
        Await.until(() -> assertThat(saved.get("plink").turnsWatched()).isEqualTo(count));
        Await.until(() -> assertThat(pet.caption()).containsPattern("idle|done"));
        Await.throughout(
                1_000, () -> assertThat(saved.get("plink").turnsWatched()).isEqualTo(count));
    }

    private List<JsonNode> trace() throws IOException {
        return Home.trace(home.folder.resolve("trace"));
    }

    /** All that the pet has shown, with no repeats in a row. */
    private String activities() throws IOException {
        return Status.activitiesIn(home.folder.resolve("trace"));
    }

    /** A working agent's pet plays these only as a reaction. */
    private void assertNeitherWavedNorCelebratedWhileWorking() throws IOException {
        List<JsonNode> lines = trace();
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i).path("activity").asText().equals("working")
                    && !lines.get(i).path("clip").equals(lines.get(i - 1).path("clip"))) {
                assertThat(lines.get(i).path("clip").asText()).isNotIn("Nod", "Pose");
            }
        }
    }

    @InBothVersions
    void aFanOutIsOneTurnThatEndsWhenAllTheWorkIsOver(String version) throws IOException {
        start(version, "");
        claude.say("FANOUT");
        pet.awaitCaption("3 subagents");
        pet.awaitCaption("1 subagent");
        awaitTurns(1);

        claude.say("MISDELEGATE");
        awaitTurns(2);
        assertThat(home.inbox()).as("the subagent's failure").containsPattern("\t\\w+\t\tfailed\n");
        assertThat(activities()).isEqualTo("idle working idle working idle");
        assertNeitherWavedNorCelebratedWhileWorking();
    }

    @InBothVersions
    void aStopHookOfTheUsersThatExitsWithTwoKeepsTheAgentWorking(String version) throws IOException {
        Map<String, String> hook = Map.of(
                "type", "command", "command", "[ -f stopped ] || { : >stopped; sleep 1; echo more >&2; exit 2; }");
        Files.writeString(
                Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json"),
                JsonTree.write(Map.of("hooks", Map.of("Stop", List.of(Map.of("hooks", List.of(hook)))))));
        start(version, "");
        claude.say("hello");

        awaitTurns(1);
        assertThat(home.inbox()).contains("\tdone\n", "\tdone-again\n");
        assertThat(activities()).isEqualTo("idle working idle");
        assertNeitherWavedNorCelebratedWhileWorking();
    }

    @InBothVersions
    void aWaitAlertsOnceHoweverManyPetsRun(String version) throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        start(version, "");
        new StreamClient(home).show();

        claude.say("QUESTION");
        pet.awaitCaption("! ");
        claude.press("Enter");
        awaitTurns(1);
        assertThat(notifier.texts()).hasSize(1);
        assertThat(activities()).isEqualTo("idle working waiting working idle");
    }

    @InBothVersions
    void anAgentThatAToolRunsIsPartOfTheOuterTurnInThePaneToo(String version) throws IOException {
        start(version, "--allowedTools Bash");
        pet.process.destroy();
        Files.delete(home.folder.resolve("trace"));
        claude.tmux.bandmateTmux("%0", "--trace", home.folder + "/trace", "--seed", "1");
        claude.tmux.awaitText("%1", "idle");
        pet = new StreamClient(home).show();
        claude.say("NESTED");

        awaitTurns(1);
        assertThat(home.folder.resolve("nested")).content().contains("word");
        assertThat(home.runtime().resolve("agents").toFile().list()).hasSize(2);
        assertThat(activities()).isEqualTo("idle working idle");
        assertNeitherWavedNorCelebratedWhileWorking();
    }

    @InBothVersions
    void aSubagentThatIsStoppedLeavesOne(String version) throws IOException {
        start(version, "");
        claude.say("KILLONE");
        pet.awaitCaption("2 subagents");
        pet.awaitCaption("1 subagent");
        assertThat(home.inbox()).containsOnlyOnce("\tsubagent-stop\n").contains("TaskStop\tsubagent-stop\n");

        awaitTurns(1);
    }

    @InBothVersions
    void aDialogIsAWaitWhileASubagentKeepsRunningCommands(String version) throws IOException {
        start(version, "");
        claude.say("BUSYASK");
        pet.awaitCaption("! ");
        Await.until(() -> assertThat(home.inbox()).containsPattern("(?s)\twaiting\n(.*Bash\ttool-end\n){2}"));
        assertThat(activities()).isEqualTo("idle working waiting");
        new StreamClient(home).show().awaitCaption("! ");

        claude.press("Enter");
        awaitTurns(1);
    }

    @InBothVersions
    void escBeforeTheFirstByteIsIdleAndSoIsAServerLeftRunning(String version) throws IOException {
        start(version, "--allowedTools Bash");
        claude.say("THINK");
        pet.awaitCaption("working");
        claude.press("Escape");
        awaitTurns(0);

        claude.press("C-u");
        claude.say("SERVE");
        awaitTurns(1);
    }

    @InBothVersions
    void anApiErrorShowsJustAfterAFailedTool(String version) throws IOException {
        start(version, "--allowedTools Bash");
        claude.say("FAIL");
        awaitTurns(1);
        int before = trace().size();
        claude.say("ERROR");

        pet.awaitCaption("failed");
        Await.until(() -> assertThat(trace().stream().skip(before))
                .anyMatch(line -> line.path("clip").asText().equals("Cringe")));
        new StreamClient(home).show().awaitCaption("failed");
    }

    @InBothVersions
    void aBranchIsFollowed(String version) throws IOException {
        String session = UUID.randomUUID().toString();
        start(version, "--session-id " + session);
        claude.say("hello");
        awaitTurns(1);
        StreamClient follower = new StreamClient(
                        home, "--session", session, "--trace", "still", "--speed", "0.01", "--brain", "fixed")
                .show();

        claude.say("/branch");
        Await.until(() ->
                assertThat(home.runtime().resolve("agents").toFile().list()).hasSize(2));
        Await.throughout(
                1_500, () -> assertThat(home.folder.resolve("still")).content().doesNotContain("Nod"));
        claude.say("SLOW");
        follower.awaitCaption("working");
        new StreamClient(home, "--session", session).show().awaitCaption("working");
    }

    /** In each container, the first process has the id 1. */
    @InBothVersions
    void anAgentFromBeforeAContainersRestartIsGone(String version) throws IOException {
        Needs.processNamespaces();
        String container = "unshare -pf --mount-proc --kill-child";
        claude = new ClaudeSession(home, version).install();
        claude.attach();
        claude.start("%0", container, "");
        claude.say("ASK");
        Await.until(() -> assertThat(home.folder.resolve(".claude/sessions/1.json"))
                .content()
                .contains("waiting"));
        ProcessHandle.of(Long.parseLong(claude.tmux.run("display-message", "-p", "#{pane_pid}")))
                .orElseThrow()
                .children()
                .forEach(ProcessHandle::destroyForcibly);

        Home.Outcome restarted =
                home.feed("{\"type\":\"band\"}\n", "sh", "-c", container + " \"$0\" stream", Home.launcher());
        assertThat(home.inbox()).containsPattern("\tclaude\t1\t.*\twaiting\n");
        assertThat(restarted.out()).contains("idle").doesNotContain("waiting");
    }

    @InBothVersions
    void aRunWithNobodyToAskNeverWaits(String version) throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        claude = new ClaudeSession(home, version).install();
        pet = new StreamClient(home, "--trace", "trace").show();

        home.run(claude.program, "-p", "ASK", "--permission-mode", "default");

        Await.until(() -> assertThat(activities()).isEqualTo("idle working idle"));
        assertThat(home.folder.resolve("asked")).doesNotExist();
        assertThat(notifier.texts()).isEmpty();
    }

    @Test
    void aDialogOfAutoModeIsAWaitThoughTheUsersOwnIsNot() throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        start(ClaudeSession.CURRENT, "");
        claude.say("SLOW");
        pet.awaitCaption("working");
        claude.say("/config");
        claude.tmux.awaitText("%0", "Auto-compact");
        Await.throughout(7_000, () -> assertThat(pet.caption()).contains("working"));
        assertThat(notifier.texts()).isEmpty();

        claude.tmux.run("respawn-pane", "-k", "-t", "%0", claude.program, "--permission-mode", "auto");
        claude.tmux.awaitText("%0", "auto mode on");
        claude.say("UNCHECKED");
        claude.tmux.awaitText("%0", "enter to stay in auto mode");
        Await.until(
                () -> assertThat(notifier.texts()).singleElement().asString().endsWith("needs permission"));
        assertThat(Status.summary(home)).singleElement().asString().endsWith("waiting");
        claude.press("Escape");
        Await.until(() ->
                assertThat(Status.summary(home)).singleElement().asString().doesNotEndWith("waiting"));
    }

    @ParameterizedTest
    @CsvSource({"tmux, scout done", "in-process,"})
    void aTeammatesDialogIsOneWaitAtItsLeadWhichIsDoneAtTheEnd(String mode, String teammate) throws IOException {
        FakeNotifier notifier = new FakeNotifier(home);
        home.environment.put("CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS", "1");
        Files.writeString(
                Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json"),
                JsonTree.write(Map.of("teammateMode", mode)));
        start(ClaudeSession.CURRENT, "--name lead");
        claude.say("TEAMUP");

        claude.tmux.awaitText("%0", "Do you want to proceed?");
        Await.until(() -> assertThat(notifier.texts()).containsExactly("lead needs permission"));
        Await.throughout(
                2_000,
                () -> assertThat(Status.summary(home))
                        .containsOnlyOnce("lead waiting")
                        .isSubsetOf("lead waiting", "scout working"));
        claude.tmux.run("new-window");
        assertThat(claude.jump()).isEmpty();
        assertThat(claude.tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%0");
        claude.press("Enter");

        Status.await(
                home, Stream.of("lead done", teammate).filter(Objects::nonNull).toArray(String[]::new));
        assertThat(notifier.texts()).hasSize(1);
        SavedPets saved = SavedPets.in(Folders.of(home.environment));
        Await.until(() -> assertThat(saved.get("plink").turnsWatched()).isEqualTo(teammate == null ? 1 : 2));
    }
}
