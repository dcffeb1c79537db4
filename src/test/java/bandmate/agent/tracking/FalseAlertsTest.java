package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Need;
import bandmate.base.process.ProcessId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dialogs that nobody is shown, and ends of turns that are not the end of the work. */
class FalseAlertsTest {
    private static final String PLAN = "'type':'event_msg','payload':{'type':'item_completed','item':{'type':'Plan'}}";

    private ScriptedAgent agent;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        agent = new ScriptedAgent(folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 200, 500})
    void aDialogThatAHookAnswersIsNeverShown(int millis) {
        agent.hooks("start", "prompt").records("busy");
        for (int tool = 0; tool < 10; tool++) {
            agent.hooks("working=Bash").records("waiting").hooks("waiting=Bash").pass(millis);
            agent.records("busy").hooks("tool-end=Bash");
        }

        assertThat(agent.shown).doesNotContain(AgentState.WAITING);
        assertThat(agent.hooks("waiting=Bash").records("waiting").pass(700).shown)
                .contains(AgentState.WAITING);
    }

    @Test
    void norIsItWhenOnlyTheHostTellsOfIt() {
        ProcessId stream = agent.processes.start(60, ScriptedAgent.PID, agent.clock.instant());
        agent.hooks("start", "prompt").told(Event.Source.HOST_STATE, stream, EventKind.WORKING);

        agent.hooks("waiting=Bash")
                .told(Event.Source.HOST_STATE, stream, EventKind.WAITING)
                .pass(200);
        agent.told(Event.Source.HOST_STATE, stream, EventKind.WORKING).pass(5_000);

        assertThat(agent.shown).doesNotContain(AgentState.WAITING);
    }

    @Test
    void aPetThatStartsDuringSuchADialogDoesNotShowItEither() {
        agent.hooks("start", "prompt", "waiting=Bash").records("waiting");

        assertThat(agent.lateTracker().agents()).map(Agent::state).containsExactly(AgentState.WORKING);
    }

    @Test
    void aDialogThatWasAnsweredDoesNotComeBackWhileTheUserHasOneOfTheirOwnOpen() {
        agent.hooks("start", "prompt", "waiting=Bash").records("waiting").pass(3_000);
        agent.records("busy").pass(3_000).shown.clear();

        agent.records(Map.of("status", "waiting", "waitingFor", "dialog open")).pass(3_000);

        assertThat(agent.shown).containsExactly(AgentState.WORKING);
    }

    @Test
    void norDoesATurnThatWasInterrupted() {
        agent.hooks("start", "prompt", "waiting=Bash").records("waiting").pass(3_000);
        agent.records("idle").pass(3_000).shown.clear();

        agent.records(Map.of("status", "waiting", "waitingFor", "dialog open")).pass(3_000);

        assertThat(agent.shown).containsExactly(AgentState.IDLE);
    }

    @Test
    void aToolThatAHookAllowsInCodexIsNeverAWait() {
        agent.program = "codex";
        agent.hooks("start", "prompt", "working=Bash", "waiting=Bash").pass(300);

        agent.processes.setVariable(
                agent.processes.start(8, ScriptedAgent.PID, agent.clock.instant()), "CODEX_THREAD_ID", "a");

        assertThat(agent.pass(10_000).shown).doesNotContain(AgentState.WAITING);
    }

    @Test
    void codexWaitsWhileItOffersAPlanAndUntilANewSessionTakesThePlanUp() {
        agent.program = "codex";
        agent.hooks("start", "prompt").pass(2_000).transcribesLine(PLAN);
        assertThat(agent.state()).isEqualTo(AgentState.WORKING);

        assertThat(agent.hooks("done").agent().need()).isEqualTo(Optional.of(Need.PLAN));
        assertThat(agent.shown).doesNotContain(AgentState.DONE);
        assertThat(agent.hooks("prompt").pass(2_000).hooks("done").state()).isEqualTo(AgentState.DONE);

        agent.hooks("prompt")
                .pass(2_000)
                .transcribesLine(PLAN + ",'again':true")
                .hooks("done")
                .pass(2_000);
        agent.session = "b";
        assertThat(agent.hooks("start", "prompt").summary()).containsExactly("web working");
    }

    @ParameterizedTest
    @ValueSource(strings = {"codex", "gemini"})
    void aQueuedPromptThatIsReportedAfterTheStopGivesOneOutcomeForAllTheWork(String program) {
        agent.program = program;
        agent.hooks("start", "prompt")
                .pass(180_000)
                .hooks("done")
                .pass(900)
                .hooks("prompt")
                .pass(5_000);
        assertThat(agent.shown).doesNotContain(AgentState.DONE);

        assertThat(agent.hooks("done").agent().turnLength()).isGreaterThanOrEqualTo(Duration.ofSeconds(185));
    }

    @Test
    void aSlowStartOnAQueuedPromptIsNotAnOutcome() {
        agent.hooks("start", "prompt").records("busy").pass(180_000).hooks("queued");

        agent.hooks("done").records("idle").pass(1_000).records("busy").pass(5_000);

        assertThat(agent.shown).doesNotContain(AgentState.DONE);
        assertThat(agent.hooks("done").records("idle").pass(500).agent().state())
                .isEqualTo(AgentState.DONE);
    }

    @Test
    void aQueuedPromptThatTheSameTurnTookUpDelaysDoneOnlyBriefly() {
        agent.hooks("start", "prompt").records("busy").pass(180_000).hooks("queued");

        agent.hooks("done").records("idle").pass(2_000);

        assertThat(agent.shown).endsWith(AgentState.DONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"done", "working=Bash done"})
    void soDoesOneThatIsReportedAsItIsTyped(String secondTurn) {
        agent.hooks("start", "prompt")
                .records("busy")
                .pass(180_000)
                .hooks("queued")
                .pass(3_000);
        agent.hooks("done").records("busy").pass(5_000).hooks(secondTurn.split(" ", -1));
        assertThat(agent.shown).doesNotContain(AgentState.DONE);

        assertThat(agent.records("idle").agent().turnLength()).isGreaterThanOrEqualTo(Duration.ofSeconds(188));
        assertThat(agent.count(CueKind.DONE)).isOne();
    }

    @Test
    void soDoesOneThatAnOlderClaudeCodeReportsAfterAMomentsIdleness() {
        agent.hooks("start", "prompt").records("busy").pass(180_000);
        agent.hooks("done").records("idle").pass(100);
        agent.hooks("prompt").records("busy").pass(5_000).hooks("done");
        assertThat(agent.shown).doesNotContain(AgentState.DONE);

        assertThat(agent.records("idle").agent().turnLength()).isGreaterThanOrEqualTo(Duration.ofSeconds(185));
    }

    @Test
    void aQuickReplyToClaudeCodeIsAShortTurnOfItsOwn() {
        agent.hooks("start", "prompt")
                .records("busy")
                .pass(180_000)
                .hooks("done")
                .records("idle")
                .pass(3_000);

        agent.hooks("prompt").records("busy").pass(2_000).hooks("done").records("idle");

        assertThat(agent.agent().turnLength()).isLessThan(Duration.ofSeconds(5));
    }

    @Test
    void soIsAPromptAfterASubagentThatWasStoppedWithNoEvent() {
        agent.hooks("start", "prompt", "subagent-start@x", "done")
                .records("busy")
                .pass(180_000);
        String first = agent.records("idle").agent().episode();

        agent.hooks("prompt")
                .records("busy")
                .pass(2_000)
                .hooks("subagents@", "done")
                .records("idle");

        assertThat(agent.agent().episode()).isNotEqualTo(first);
        assertThat(agent.agent().turnLength()).isLessThan(Duration.ofSeconds(5));
    }

    @Test
    void escAfterAStopStaysAnInterruptWhileTheUserHasADialogOpen() {
        agent.hooks("start", "prompt").records("busy").pass(1_000).hooks("done").pass(5_000);
        agent.transcribes("[Request interrupted by user]").records("idle").pass(3_000);

        agent.records(Map.of("status", "waiting", "waitingFor", "dialog open")).pass(3_000);

        assertThat(agent.shown).doesNotContain(AgentState.DONE);
    }

    @Test
    void aWaitThatAHookReportsOutlastsTheTimeoutOfAnAgentWithNoProcess() {
        agent.process = ProcessId.NONE;

        assertThat(agent.hooks("prompt", "waiting=Bash")
                        .pass(2 * Liveness.TIMEOUT.toMillis())
                        .state())
                .isEqualTo(AgentState.WAITING);
    }

    @Test
    void aRequestInASessionsFirstMomentIsNoWaitWhileItsRecordSaysBusy(@TempDir Path folder) {
        ScriptedAgent headless = new ScriptedAgent(folder);
        headless.hooks("start").records("busy").hooks("prompt", "working=Bash", "waiting=Bash");

        assertThat(headless.state()).isEqualTo(AgentState.WORKING);
        assertThat(headless.shown).doesNotContain(AgentState.WAITING);
    }
}
