package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.CueKind;
import bandmate.base.process.ProcessId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Claude Code's teammates, each in a pane of its own. The lead's record stays busy for as long as it has one. */
class TeammatesTest {
    private ScriptedAgent agent;
    private ProcessId lead;
    private ProcessId teammate;

    @BeforeEach
    void startTeam(@TempDir Path folder) {
        agent = new ScriptedAgent(folder);
        lead = agent.process;
        agent.hooks("start").records("busy").hooks("prompt", "working=Agent", "tool-end=Agent");
        agent.hooks("subagents", "teammates", "done").pass(1_000);
        teammate = agent.becomes("b", 42, 1).process;
        agent.processes.setArguments(teammate, "--agent-name", "scout", "--parent-session-id", "a");
        agent.hooks("start");
    }

    private ScriptedAgent as(String session, ProcessId process) {
        agent.session = session;
        agent.process = process;
        return agent;
    }

    @Test
    void aTeammatesRequestIsOneWaitAtTheLead() {
        assertThat(agent.pass(5_000).summary()).containsExactly("web working", "scout working");
        as("b", teammate).hooks("working=Bash", "waiting=Bash");
        as("a", lead).records(Map.of("status", "waiting", "waitingFor", "permission prompt"));

        assertThat(agent.summary()).containsExactly("web waiting", "scout working");
    }

    @Test
    void theLeadIsDoneOnceItHasAnsweredItsTeammatesLastMessage() {
        as("b", teammate)
                .hooks("working=Bash")
                .pass(60_000)
                .hooks("tool-end=Bash", "done")
                .pass(1_000);
        as("a", lead).transcribesLine("'type':'user','message':{'role':'user','content':'<teammate-message id'}");
        assertThat(agent.pass(60_000).summary()).containsExactly("web working", "scout done");
        assertThat(agent.count(CueKind.DONE)).as("the teammate's").isOne();

        agent.hooks("subagents", "teammates", "done").pass(2_000);
        assertThat(agent.summary()).containsExactly("web done", "scout done");
        assertThat(agent.count(CueKind.DONE)).isEqualTo(2);
        assertThat(agent.tracker.agents().get(0).turnLength()).isGreaterThan(Duration.ofMinutes(2));
    }

    @Test
    void escInTheLeadIsSeenThoughItsRecordStaysBusy() {
        as("b", teammate).hooks("done");
        as("a", lead).pass(9_000).hooks("prompt").pass(2_000).transcribes("[Request interrupted by user]");

        assertThat(agent.summary()).containsExactly("web idle", "scout done");
    }

    @Test
    void aTeammatesOwnQuestionIsItsOwnWait() {
        as("b", teammate).hooks("working=AskUserQuestion", "waiting=AskUserQuestion");

        assertThat(agent.summary()).containsExactly("web working", "scout waiting");
    }
}
