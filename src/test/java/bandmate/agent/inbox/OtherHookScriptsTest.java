package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.connect.PluginFiles;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.rig.Home;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hook scripts of Codex, Gemini CLI and Copilot CLI, called as those agents call them. */
@ExtendWith(WithHome.class)
class OtherHookScriptsTest {
    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    /** Single quotes stand for double ones. */
    private void hook(String agent, String kind, String fields) {
        home.run(
                "sh",
                "-c",
                "mkdir -p hooks && cp \"$0\"/hooks/*.sh hooks && cp \"$0\"/src/main/resources/bandmate/agent/programs/$1/*.sh hooks",
                Home.CHECKOUT.toString(),
                agent);
        String payload =
                "{'session_id':'s1','transcript_path':'" + home.folder + "/transcript','cwd':'/web'," + fields + "}";
        assertThat(home.feed(payload.replace('\'', '"'), "sh", "-c", PluginFiles.command("./hooks/report.sh", kind)))
                .isEqualTo(new Home.Outcome(0, "", ""));
    }

    private List<Event> heard() {
        List<Event> events = new ArrayList<>();
        try (InboxReader reader = new Inbox(home.runtime()).reader()) {
            reader.drain(events::add);
        }
        return events;
    }

    @Test
    void codexTellsASteeringPromptAQuestionAndAReviewedRequest() throws IOException {
        home.environment.putAll(Map.of("KITTY_WINDOW_ID", "3", "KITTY_PID", "7", "KITTY_LISTEN_ON", "unix:/a b"));
        hook("codex", "prompt", "'turn_id':'t1','prompt':'SECRET'");
        hook("codex", "prompt", "'turn_id':'t1','prompt':'SECRET'");
        hook("codex", "working", "'tool_name':'request_user_input'");
        Files.writeString(home.folder.resolve("transcript"), "{\"approvals_reviewer\":\"auto_review\"}\n");
        hook("codex", "waiting", "'tool_name':'Bash'");

        assertThat(heard())
                .map(Event::kind)
                .containsExactly(
                        EventKind.PROMPT, EventKind.QUEUED, EventKind.WORKING, EventKind.WAITING, EventKind.WORKING);
        assertThat(heard()).allSatisfy(event -> {
            assertThat(event.origin().pane()).isEqualTo("kitty:3:7:unix:/a b");
            assertThat(event.origin().process().pid())
                    .isEqualTo(ProcessHandle.current().pid());
        });
        assertThat(home.inbox()).doesNotContain("SECRET");
    }

    @Test
    void geminiTellsADialogAFailedToolAndAnApiError() throws IOException {
        hook("gemini", "waiting", "'notification_type':'Other'");
        hook("gemini", "waiting", "'notification_type':'ToolPermission'");
        hook(
                "gemini",
                "tool-end",
                "'tool_name':'run_shell_command','tool_response':{'llmContent':'Output: no\\nExit Code: 2'}");
        Files.writeString(home.folder.resolve("transcript"), "{\"id\":\"1\",\"timestamp\":\"t\",\"type\":\"error\"}\n");
        hook("gemini", "done", "'prompt':''");

        assertThat(heard())
                .map(Event::kind)
                .containsExactly(
                        EventKind.WAITING, EventKind.TOOL_END, EventKind.FAILED, EventKind.FAILED, EventKind.IDLE);
    }

    @ParameterizedTest
    @CsvSource({"0, 1900", "0, 300000", "300000, 10"})
    void geminiTellsAFailedCommandHoweverLongItAndItsOutputAre(int command, int output) {
        String call = "'tool_name':'run_shell_command','tool_input':{'command':'" + "x".repeat(command)
                + "'},'tool_response':{'llmContent':'Output: " + "x".repeat(output);

        hook("gemini", "tool-end", call + "'}");
        hook("gemini", "tool-end", call + "\\nExit Code: 2'}");

        assertThat(heard()).map(Event::kind).containsExactly(EventKind.TOOL_END, EventKind.TOOL_END, EventKind.FAILED);
    }

    @Test
    void copilotsSubagentIsPartOfItsParentHoweverLongItsToolsText() throws IOException {
        Files.createDirectories(home.folder.resolve("session-state/s1"));
        String call = "'sessionId':'child','toolName':'bash','toolArgs':{'command':'" + "SECRET".repeat(9_000) + "'},";

        hook("copilot", "subagent-start", "'sessionId':'s1','agentId':'child','parentAgentId':'s1'");
        hook("copilot", "prompt", "'sessionId':'child','prompt':'SECRET','parentAgentId':'s1'");
        hook("copilot", "tool-end", call + "'result':'<shellId: 1 completed with exit code 2>','parentAgentId':'s1'");
        hook("copilot", "working", call + "'parentAgentId':'another-subagent'");
        hook("copilot", "done", "'sessionId':'child','parentAgentId':'s1'");

        assertThat(heard())
                .map(event -> event.origin().session() + " " + event.subagent() + " " + event.kind())
                .containsExactly("s1 child SUBAGENT_START", "s1 child TOOL_END", "s1 child FAILED");
        assertThat(home.inbox()).doesNotContain("SECRET");
    }

    @Test
    void copilotTellsItsDialogsFromItsOtherNotifications() {
        for (String type : List.of("permission_prompt", "agent_idle", "elicitation_dialog")) {
            hook("copilot", "waiting", "'sessionId':'s1','message':'','notification_type':'" + type + "'");
        }
        hook("copilot", "working", "'sessionId':'s1','toolName':'exit_plan_mode'");
        hook("copilot", "prompt", "'sessionId':'s1','prompt':'<system_notification>'");

        assertThat(heard())
                .map(event -> event.kind() + " " + event.tool())
                .containsExactly(
                        "WAITING permission",
                        "WAITING ask_user",
                        "WORKING exit_plan_mode",
                        "WAITING exit_plan_mode",
                        "RESUME ");
    }
}
