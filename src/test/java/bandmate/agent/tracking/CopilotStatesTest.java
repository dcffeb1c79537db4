package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.AgentState;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.Need;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the tracker reads in Copilot CLI's transcript. */
class CopilotStatesTest {
    private ScriptedAgent agent;

    @BeforeEach
    void start(@TempDir Path folder) {
        agent = new ScriptedAgent(folder);
        agent.program = "copilot";
        agent.hooks("start", "prompt", "working=bash").pass(3_000);
    }

    private ScriptedAgent asks(String request) {
        return agent.appendsLine("'type':'permission.requested','data':{'requestId':'" + request + "'}")
                .hooks("waiting@permission=permission");
    }

    private ScriptedAgent answers(String request) {
        return agent.appendsLine("'type':'permission.completed','data':{'requestId':'" + request + "'}");
    }

    @Test
    void itWaitsUntilEveryRequestIsAnswered() {
        asks("a");
        assertThat(asks("b").state()).isEqualTo(AgentState.WAITING);
        assertThat(answers("a").hooks("tool-end=bash").state()).isEqualTo(AgentState.WAITING);
        assertThat(answers("b").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void aRequestRightAfterAnAnswerIsAWait() {
        asks("a");
        answers("a");

        assertThat(asks("b").state()).isEqualTo(AgentState.WAITING);
    }

    @Test
    void aPetThatStartsLongAfterTheAnswerSeesNoWait() {
        asks("a");
        answers("a").pass(5_000).appendsLine("'type':'tool.execution_complete','data':'" + "x".repeat(300_000) + "'");

        assertThat(agent.appendsLine("'type':'assistant.turn_end'")
                        .hooks("done")
                        .state())
                .isEqualTo(AgentState.DONE);
    }

    @Test
    void anAnswerThatALongOutputHidesStillEndsTheWait() {
        assertThat(asks("a").state()).isEqualTo(AgentState.WAITING);

        agent.pass(1_000)
                .appendsLine("'type':'permission.completed','data':{'requestId':'a'}}\n{'data':'" + "x".repeat(300_000)
                        + "'");

        assertThat(agent.state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void aQuestionStaysOpenWhenASubagentsPermissionIsAnswered() {
        agent.hooks("working=ask_user", "waiting=ask_user");
        asks("a");

        assertThat(answers("a").agent().status())
                .isInstanceOfSatisfying(
                        AgentStatus.Waiting.class,
                        wait -> assertThat(wait.need()).isEqualTo(Need.QUESTION));
    }

    @Test
    void anAnsweredPermissionDoesNotAnswerAQuestion() {
        asks("a");

        assertThat(answers("a").hooks("working=ask_user", "waiting=ask_user").state())
                .isEqualTo(AgentState.WAITING);
    }

    @Test
    void onlyTheMainAgentsErrorOrInterruptEndsTheTurn() {
        assertThat(agent.appendsLine("'type':'session.error','agentId':'b'").state())
                .isEqualTo(AgentState.WORKING);
        assertThat(agent.appendsLine("'type':'session.error'").state()).isEqualTo(AgentState.FAILED);

        agent.hooks("prompt").appendsLine("'type':'user.message'").pass(2_000);
        assertThat(asks("a").appendsLine("'type':'abort'").state()).isEqualTo(AgentState.IDLE);
    }
}
