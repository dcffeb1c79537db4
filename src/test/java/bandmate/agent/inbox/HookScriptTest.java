package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.Words;
import bandmate.base.files.Folders;
import bandmate.base.process.ProcessId;
import bandmate.base.process.SystemProcesses;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HookScriptTest {
    private static final String HEAD = "{'session_id':'s1','transcript_path':'/a b/t.jsonl','cwd':'/web',";
    private static final String PAYLOAD = HEAD
            + "'agent_id':'x','tool_name':'Bash','tool_input':{'command':'SECRET $(touch pwned) *','tool_name':'SECRET'}}\n";

    private Home home;
    private Inbox inbox;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new Home(folder);
        inbox = new Inbox(home.runtime());
    }

    /** Single quotes stand for double ones. */
    private void hook(String kinds, String payload) {
        assertThat(home.hook(kinds, payload.replace('\'', '"'))).isEqualTo(new Home.Outcome(0, "", ""));
    }

    private List<Event> heard() {
        List<Event> events = new ArrayList<>();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(events::add);
        }
        return events;
    }

    private List<String> kindsAndSubagents() {
        return heard().stream()
                .map(event -> Words.of(event.kind()) + "@" + event.subagent())
                .toList();
    }

    private Path segment(int number) {
        return home.runtime().resolve("agents/s1." + (Log.FIRST_SEGMENT + number));
    }

    @Test
    void itPassesOnIdsAndNamesButNoTextToAPrivateInbox() throws IOException {
        ProcessId agent = SystemProcesses.own();
        home.environment.putAll(
                Map.of("CLAUDE_PID", String.valueOf(agent.pid()), "TMUX", "/tmp/a,b/default,812,0", "TMUX_PANE", "%3"));
        hook("tool-end failed", PAYLOAD);

        Origin origin = new Origin("s1", ClaudeAdapter.NAME, "", agent, "812%3", "/web", "/a b/t.jsonl");
        assertThat(heard())
                .extracting(Event::kind, Event::origin, Event::subagent, Event::tool)
                .containsExactly(
                        tuple(EventKind.TOOL_END, origin, "x", "Bash"), tuple(EventKind.FAILED, origin, "x", "Bash"));
        assertThat(heard()).map(Event::id).doesNotHaveDuplicates();
        assertThat(home.inbox()).doesNotContain("SECRET");
        assertThat(home.folder.resolve("pwned")).doesNotExist();
        assertThat(Files.getPosixFilePermissions(home.runtime()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aStopTellsWhichSubagentsStillRunWhateverItsMessageSays() throws IOException {
        String message =
                "cwd: SECRET \\'session_id\\':\\'SECRET\\' \\'id\\':\\'z\\',\\'type\\':\\'subagent\\',\\'status\\':\\'running\\' "
                        .repeat(200);
        String tasks =
                "{'id':'x','type':'subagent','status':'running','description':'SECRET'},{'id':'b','type':'shell','status':'running'},{'id':'y','type':'subagent','status':'running'}";
        hook(
                "done",
                HEAD + "'stop_hook_active':false,'last_assistant_message':'" + message + "','background_tasks':["
                        + tasks + "]}");
        hook(
                "done",
                HEAD + "'stop_hook_active':true,'last_assistant_message':'','background_tasks':[],'session_crons':[]}");

        assertThat(kindsAndSubagents()).containsExactly("subagents@x,y", "done@", "subagents@", "done-again@");
        assertThat(home.inbox()).doesNotContain("SECRET");
    }

    @Test
    void aSubagentsEndIsTakenFromTheToolThatStopsItAndFromTheAgentsWaking() {
        hook("working", HEAD + "'tool_name':'TaskStop','tool_input':{'task_id':'x'}}");
        hook("tool-end", HEAD + "'tool_name':'TaskStop','tool_input':{'task_id':'x'}}");
        hook("prompt", HEAD + "'prompt':'<task-notification>\\n<task-id>y</task-id>\\nSECRET'}");
        hook("prompt", HEAD + "'prompt':'<task-notification> is a SECRET'}");

        assertThat(kindsAndSubagents())
                .containsExactly("working@", "tool-end@", "subagent-stop@x", "resume@y", "resume@");
    }

    @Test
    void itTakesAHugeOrEmptyPayload() {
        hook("prompt", "{'session_id': 's2', 'prompt': '" + "}".repeat(1_000_000) + "'}");
        hook("done", "");

        assertThat(heard()).map(event -> event.origin().session()).containsExactlyInAnyOrder("s2", "");
    }

    @Test
    void neitherASessionsIdNorAFoldersNameGetsOutOfItsPlace() {
        home.environment.put("CLAUDE_PROJECT_DIR", "/a\tb\nc");
        hook("start", "{'session_id':'../../out','cwd':'/web'}");

        assertThat(home.runtime().resolve("agents").toFile().list()).containsExactly("_.100000");
        assertThat(heard())
                .extracting(
                        event -> event.origin().session(),
                        event -> event.origin().folder())
                .containsExactly(tuple("../../out", "/web"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"BANDMATE_RUNTIME_DIR", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"})
    void itFindsTheSameFolderAsJavaDoes(String variable) {
        home.environment.put(variable, home.folder + "/else where");
        hook("start", PAYLOAD);
        inbox = new Inbox(Folders.of(home.environment).inbox());

        assertThat(heard()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone/user/1000", "file", "theirs/"})
    void hooksAndPetsAgreeOnAnotherFolderWhereTheRuntimeOneIsUnusable(String name) throws IOException {
        Files.createFile(home.folder.resolve("file"));
        Files.createDirectory(home.folder.resolve("theirs"));
        boolean isGivenAway = home.run("chown", "12345", "theirs").status() == 0;
        home.environment.put(
                "XDG_RUNTIME_DIR", name.equals("theirs/") && !isGivenAway ? "/usr" : home.folder + "/" + name);

        hook("start", PAYLOAD);

        assertThat(Folders.of(home.environment).inbox()).isEqualTo(home.runtime());
        assertThat(heard()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3_950, 3_975, 4_000, 70_000, 1_000_000})
    void aStopsTasksAreFoundAfterAReplyOfAnyLength(int length) {
        hook(
                "done",
                HEAD + "'stop_hook_active':false,'last_assistant_message':'" + "é".repeat(length / 2)
                        + "','background_tasks':[{'id':'x','type':'subagent','status':'running'}]}");

        assertThat(kindsAndSubagents()).containsExactly("subagents@x", "done@");
        assertThat(heard().get(0).origin().transcript()).isEqualTo("/a b/t.jsonl");
    }

    @Test
    void aSessionThatOutlivesAnUninstallGoesQuiet() throws IOException {
        home.environment.put("CLAUDE_PLUGIN_ROOT", home.folder + "/removed");

        assertThat(JsonTree.read(Home.CHECKOUT.resolve("hooks/hooks.json")).findValuesAsText("command"))
                .hasSizeGreaterThan(10)
                .allSatisfy(
                        command -> assertThat(home.run("sh", "-c", command)).isEqualTo(new Home.Outcome(0, "", "")));
    }

    @Test
    void itNeitherBlocksNorComplainsWhenTheInboxIsUnusable() throws IOException {
        inbox.create();
        home.run("mkfifo", segment(0).toString());
        hook("start", PAYLOAD);
        home.environment.put("XDG_RUNTIME_DIR", "/dev/null");
        hook("start", PAYLOAD);
        home.environment.keySet().removeAll(Set.of("HOME", "XDG_RUNTIME_DIR"));
        hook("start", PAYLOAD);
    }

    @Test
    void hooksThatMeetAFullLogTogetherLoseNothing() throws IOException {
        inbox.create();
        Files.writeString(home.folder.resolve("payload"), PAYLOAD.replace('\'', '"'));
        try (InboxReader reader = inbox.reader()) {
            for (int round = 0; round < 150; round++) {
                Files.writeString(segment(round), "x".repeat(Inbox.SEGMENT_BYTES - round));
                reader.drain(event -> {});
                home.run(
                        "sh",
                        "-c",
                        "for kind in working waiting tool-end; do \"$0\" $kind <payload & done; wait",
                        Home.CHECKOUT + "/hooks/report.sh");

                List<EventKind> kinds = new ArrayList<>();
                reader.drain(event -> kinds.add(event.kind()));
                assertThat(kinds)
                        .as("round %d", round)
                        .containsExactlyInAnyOrder(EventKind.WORKING, EventKind.WAITING, EventKind.TOOL_END);
                Files.deleteIfExists(segment(round + 1));
            }
        }
    }

    @Test
    void aPromptIsQueuedOnlyIfTheRecordWasBusyBeforeIt() throws IOException {
        home.environment.put("CLAUDE_PID", "7");
        Path record = Files.createDirectories(home.folder.resolve("sessions")).resolve("7.json");
        String payload = "{'session_id':'s1','transcript_path':'" + home.folder + "/projects/web/s1.jsonl'}";
        long now = System.currentTimeMillis();
        for (String fields : List.of(
                "'status':'busy','statusUpdatedAt':" + (now - 5_000),
                "'status':'busy','statusUpdatedAt':" + (now + 60_000),
                "'status':'idle','statusUpdatedAt':" + (now - 5_000),
                "'status':'busy'")) {
            Files.writeString(record, ("{" + fields + "}").replace('\'', '"'));
            hook("prompt", payload);
        }

        assertThat(kindsAndSubagents()).containsExactly("queued@", "prompt@", "prompt@", "prompt@");
    }

    /** Recorded from Claude Code 2.1.358: a reply, a dialog, a question, a failed tool, a subagent, an API error, /clear and /exit. */
    @Test
    void theRecordedSessionGivesTheRightStatesFromTheHooksAlone() throws IOException {
        JsonNode hooks =
                JsonTree.read(Home.CHECKOUT.resolve("hooks/hooks.json")).path("hooks");
        home.environment.put("CLAUDE_PLUGIN_ROOT", Home.CHECKOUT.toString());
        AgentTracker tracker = new AgentTracker(new SystemProcesses(), Map.of());
        StringBuilder states = new StringBuilder();
        try (InboxReader reader = inbox.reader()) {
            for (String payload :
                    Files.readAllLines(Home.CHECKOUT.resolve("src/test/resources/claude-hook-payloads.jsonl"))) {
                JsonNode command = hooks.path(
                                JsonTree.parse(payload).path("hook_event_name").asText())
                        .at("/0/hooks/0/command");
                home.feed(command.isMissingNode() ? "" : payload, "sh", "-c", command.asText());
                reader.drain(event -> tracker.update(List.of(event), Instant.now()));
                states.append(tracker.agents().stream()
                                .map(agent -> Words.of(agent.state()))
                                .findFirst()
                                .orElse("gone"))
                        .append(' ');
            }
        }

        assertThat(states.toString().replaceAll("(\\w+ )\\1+", "$1"))
                .isEqualTo(
                        "idle working done working waiting working done working waiting working done working done working done working failed gone idle gone ");
    }

    @Test
    void aPayloadThatComesInTwoWritesIsReadWhole() {
        home.run(
                "sh",
                "-c",
                "{ printf '{\"session_id\":\"first'; sleep 0.3; printf 'second\"}'; } | \"$0\" prompt",
                Home.CHECKOUT + "/hooks/report.sh");
        assertThat(heard()).map(event -> event.origin().session()).containsExactly("firstsecond");
    }

    @Test
    void theTimeMayLandInTheMiddleOfThePayload() throws IOException {
        home.run("mkfifo", "begun", "timed");
        standIn("head", "printf '{\\n  \"session_id\": \"first'; : >begun; : <timed; printf 'second\"\\n}'");
        standIn("date", ": <begun; /bin/date \"$@\"; : >timed");
        Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        hook("prompt", "");
        Instant later = before.plusSeconds(3_600);
        Files.setLastModifiedTime(home.runtime().resolve("agents/firstsecond.100000"), FileTime.from(later));

        assertThat(heard()).singleElement().satisfies(event -> {
            assertThat(event.origin().session()).isEqualTo("firstsecond");
            assertThat(event.at()).isAfterOrEqualTo(before).isBefore(later);
        });
    }

    private void standIn(String program, String script) throws IOException {
        Path file = Files.writeString(home.folder.resolve(program), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        home.environment.put("PATH", home.folder + ":" + Home.SYSTEM_PATH);
    }

    /** The start of each ends in a brace, as a whole payload does. */
    @ParameterizedTest
    @ValueSource(strings = {"a:bcd:e", "ééééé"})
    void aLongPayloadIsReadToItsEndInAnyShell(String text) throws IOException {
        Files.writeString(
                home.folder.resolve("payload"), "{\"prompt\":\"" + text.repeat(100) + "}".repeat(5_000) + "\"}");
        for (String shell : List.of("sh", "bash")) {
            assertThat(home.run(
                            "sh",
                            "-c",
                            "{ $1 \"$0\" prompt; cat; } <payload",
                            Home.CHECKOUT + "/hooks/report.sh",
                            shell))
                    .isEqualTo(new Home.Outcome(0, "", ""));
        }
    }
}
