package bandmate.session;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.system.Folders;
import bandmate.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HookScriptTest {
    private static final String PAYLOAD =
            "{\"session_id\":\"s1\",\"transcript_path\":\"/a b/t.jsonl\",\"agent_id\":\"x\","
                    + "\"tool_name\":\"Bash\",\"tool_input\":{\"command\":\"SECRET $(touch pwned) *\",\"tool_name\":\"SECRET\"}}\n";

    private Home home;
    private Inbox inbox;

    @BeforeEach
    void move(@TempDir Path folder) {
        home = new Home(folder);
        inbox = new Inbox(home.runtime());
    }

    private List<Event> heard() {
        List<Event> events = new ArrayList<>();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(events::add);
        }
        return events;
    }

    private void assertSilent(Home.Outcome outcome) {
        assertThat(outcome).isEqualTo(new Home.Outcome(0, "", ""));
    }

    @Test
    void itPassesOnIdsAndNamesButNoTextToAPrivateInbox() throws IOException {
        home.environment.putAll(Map.of("CLAUDE_PID", "77", "TMUX", "/tmp/a,b/default,812,0", "TMUX_PANE", "%3"));
        assertSilent(home.hook("working failed", PAYLOAD));
        assertThat(heard())
                .containsExactly(
                        new Event("s1", 77, "812%3", "x", "Bash", "/a b/t.jsonl", 0, false, 0, Kind.WORKING),
                        new Event("s1", 77, "812%3", "x", "Bash", "/a b/t.jsonl", 0, false, 0, Kind.FAILED));
        assertThat(inbox.log()).content().doesNotContain("SECRET");
        assertThat(home.folder.resolve("pwned")).doesNotExist();
        assertThat(Files.getPosixFilePermissions(home.runtime()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void itTakesAHugeOrEmptyPayload() {
        assertSilent(home.hook("prompt", "{\"session_id\": \"s2\", \"prompt\": \"" + "}".repeat(1_000_000) + "\"}"));
        assertSilent(home.hook("done", ""));
        assertThat(heard()).map(Event::session).containsExactly("s2", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"BANDMATE_RUNTIME_DIR", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"})
    void itFindsTheSameFolderAsJavaDoes(String variable) {
        home.environment.put(variable, home.folder + "/else where");
        home.hook("start", PAYLOAD);
        inbox = new Inbox(Folders.of(home.environment).runtime());
        assertThat(heard()).hasSize(1);
    }

    @Test
    void itNeitherBlocksNorComplainsWhenTheInboxIsUnusable() throws IOException {
        Files.createDirectories(home.runtime());
        home.run("mkfifo", inbox.log().toString());
        assertSilent(home.hook("start", PAYLOAD));
        home.environment.put("XDG_RUNTIME_DIR", "/dev/null");
        assertSilent(home.hook("start", PAYLOAD));
        home.environment.keySet().removeAll(Set.of("HOME", "XDG_RUNTIME_DIR"));
        assertSilent(home.hook("start", PAYLOAD));
    }

    @Test
    void aFullLogIsMovedAsideAndAReaderMissesNothing() throws IOException {
        inbox.create();
        Files.writeString(inbox.log(), "x".repeat(Inbox.MOST_BYTES - 60));
        List<Event> events = new ArrayList<>();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(events::add);
            Stream.of("prompt", "waiting", "done").forEach(kind -> assertSilent(home.hook(kind, PAYLOAD)));
            reader.drain(events::add);
        }
        assertThat(events).map(Event::kind).containsExactly(Kind.PROMPT, Kind.WAITING, Kind.DONE);
        assertThat(Files.size(inbox.previousLog())).isEqualTo(Inbox.MOST_BYTES);
        assertThat(Files.size(inbox.log())).isLessThan(200);
    }

    @Test
    void theRecordedSessionGivesTheRightActivities() throws IOException {
        JsonNode hooks = JsonTree.parse(Files.readString(Home.CHECKOUT.resolve("hooks/hooks.json")))
                .path("hooks");
        home.environment.put("CLAUDE_PLUGIN_ROOT", Home.CHECKOUT.toString());
        for (String payload : Files.readAllLines(Needs.sample("hook-events.jsonl"))) {
            for (JsonNode group :
                    hooks.path(JsonTree.parse(payload).path("hook_event_name").asText())) {
                assertSilent(home.feed(
                        payload, "sh", "-c", group.at("/hooks/0/command").asText()));
            }
        }
        Sessions sessions = new Sessions(new SystemEvidence(), new Scope.Everything());
        String activities = heard().stream()
                .map(event -> sessions.hear(event, 0)
                        .map(cue -> Words.of(sessions.activity()) + " ")
                        .orElseThrow())
                .collect(Collectors.joining())
                .replaceAll("(\\w+ )\\1+", "$1");
        assertThat(activities)
                .isEqualTo(
                        "idle working idle working waiting working idle working waiting working idle working waiting idle ");
    }
}
