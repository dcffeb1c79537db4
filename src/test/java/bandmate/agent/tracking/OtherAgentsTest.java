package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Task;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the tracker makes of the silences of Codex and Gemini CLI, and of commands. */
class OtherAgentsTest {
    private ScriptedAgent agent;
    private Path folder;

    @BeforeEach
    void start(@TempDir Path scratch) {
        folder = scratch;
        agent = new ScriptedAgent(folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "codex | 'type':'event_msg','payload':{'type':'task_complete','error':{'message':'no'}} | FAILED",
                "codex | 'type':'event_msg','payload':{'type':'turn_aborted'} | IDLE",
                "codex | 'type':'event_msg','payload':{'type':'task_started'} | WORKING",
                "gemini | 'type':'info','content':'Request cancelled.' | IDLE",
                "gemini | 'type':'error','content':'[API Error: 400]' | FAILED",
                "gemini | 'type':'user','content':[{'text':'Request cancelled.'}] | WORKING"
            })
    void anEndingWithNoHookIsReadFromTheTranscriptAndDoesNotEndTheNextTurn(
            String program, String line, AgentState state) {
        agent.program = program;

        assertThat(agent.hooks("start", "prompt")
                        .pass(3_000)
                        .transcribesLine(line)
                        .state())
                .isEqualTo(state);
        assertThat(agent.count(CueKind.DONE)).isZero();
        assertThat(agent.hooks("prompt").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void onlyAToolOfItsOwnSessionAnswersCodexsDialog() {
        agent.program = "codex";
        agent.write(folder.resolve("app-server-daemon/daemon.pid"), "{\"pid\":7}");
        agent.hooks("prompt", "working=Bash", "waiting=Bash").pass(1_500);

        agent.processes.setVariable(agent.processes.start(8, 7, agent.clock.instant()), "CODEX_THREAD_ID", "b");
        assertThat(agent.state()).isEqualTo(AgentState.WAITING);

        agent.processes.setVariable(agent.processes.start(9, 7, agent.clock.instant()), "CODEX_THREAD_ID", "a");
        assertThat(agent.state()).isEqualTo(AgentState.WORKING);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "172000 | null | 80 | 0 | \"\"",
                "100000 | {'primary':{'used_percent':85,'window_minutes':300},'secondary':null} | 0 | 85 | 5h",
                "900000 | {'primary':{'used_percent':85.5},'secondary':{'used_percent':92.0,'window_minutes':10080}} | 100 | 92 | 7d"
            })
    void codexsContextAndTightestLimitAreReadFromItsTranscript(
            int tokens, String limits, int context, int limit, String name) {
        agent.program = "codex";

        agent.hooks("start", "prompt")
                .transcribesLine(
                        "'type':'event_msg','payload':{'type':'token_count','info':{'last_token_usage':{'total_tokens':"
                                + tokens + "},'model_context_window':212000},'rate_limits':" + limits + "}");

        assertThat(agent.agent().usage()).isEqualTo(ContextUsage.of(context, limit, name, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "multi_agent_v1wait_agent, DELEGATING",
        "collaborationsend_message, DELEGATING",
        "webrun, BROWSING",
        "mcp__x__run, THINKING"
    })
    void codexsNamespacedToolsHaveTheirTasks(String tool, Task task) {
        agent.program = "codex";

        assertThat(agent.hooks("start", "prompt", "working=" + tool).agent().task())
                .contains(task);
    }

    @Test
    void aNewSessionInOneTerminalTakesThePlaceOfOneThatNeverSaidGoodbye() {
        agent.program = "codex";
        agent.hooks("start", "prompt", "done").pass(5_000);
        agent.session = "b";

        assertThat(agent.hooks("start", "prompt").agent().isKnownAs("a")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"done, DONE", "turn-failed, FAILED"})
    void aCommandsOutcomeOutlastsItUntilItRunsAgain(String ending, AgentState state) {
        agent.program = "run";
        assertThat(agent.hooks("start=make", "prompt=make", "working=make")
                        .agent()
                        .task())
                .contains(Task.RUNNING);

        agent.hooks(ending + "=make").processes.kill(agent.process);
        assertThat(agent.pass(3_600_000).agent())
                .extracting(Agent::label, Agent::state)
                .containsExactly("make", state);

        agent.becomes("b", 50, 1);
        assertThat(agent.hooks("start=make", "prompt=make").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void aCommandThatIsKilledHasFailedAndOneThatTheUserInterruptsIsForgotten() {
        agent.program = "run";
        agent.hooks("start=make", "prompt=make").processes.kill(agent.process);
        agent.becomes("b", 50, 1);
        agent.hooks("start=lint", "prompt=lint", "idle=lint").processes.kill(agent.process);

        assertThat(agent.summary()).containsExactly("make failed", "lint idle");
        assertThat(agent.pass(20_000).summary()).containsExactly("make failed");
        assertThat(agent.count(CueKind.TURN_FAILED)).isOne();
        assertThat(agent.count(CueKind.DONE)).isZero();
    }
}
