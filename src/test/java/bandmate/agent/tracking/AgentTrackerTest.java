package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Scope;
import bandmate.agent.model.Task;
import bandmate.base.Ages;
import bandmate.base.process.ProcessId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The orders of events and records here are those of the real Claude Code. Each result holds for a late starter too. */
class AgentTrackerTest {
    private static final String INTERRUPT = "[Request interrupted by user]";

    private ScriptedAgent claude;
    private boolean keepsRecord = true;

    @BeforeEach
    void start(@TempDir Path folder) {
        claude = new ScriptedAgent(folder);
    }

    private ScriptedAgent status(String status) {
        return keepsRecord ? claude.records(status) : claude;
    }

    private ScriptedAgent prompt() {
        claude.hooks("start");
        status("idle").pass(1_000).hooks("prompt");
        return status("busy").pass(1_000);
    }

    private ScriptedAgent finish() {
        claude.hooks("subagents@", "done");
        return status("idle");
    }

    @Test
    void anAgentHasALabelAStateATimeATaskAndSubagents() {
        prompt();
        Instant began = claude.agent().since();
        claude.hooks("subagent-start@x", "subagent-start@y", "working@x=Grep", "working=Edit");

        assertThat(claude.agent())
                .extracting(Agent::label, Agent::state, Agent::since, Agent::task, Agent::subagents)
                .containsExactly(
                        "web",
                        AgentState.WORKING,
                        began,
                        Optional.of(Task.EDITING),
                        Map.of("x", Task.READING, "y", Task.THINKING));
        assertThat(claude.hooks("tool-end=Edit").agent().task()).contains(Task.THINKING);
        assertThat(claude.hooks("compacting").agent().task()).contains(Task.COMPACTING);
        assertThat(claude.hooks("compacted", "subagents@x,y", "done").agent().task())
                .contains(Task.DELEGATING);
        assertThat(claude.records(Map.of("status", "busy", "name", "my\033[2J name", "nameSource", "user"))
                        .agent()
                        .label())
                .isEqualTo("my[2J name");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFanOutIsOneTurnThatEndsWithAllTheWork(boolean withRecord) {
        keepsRecord = withRecord;
        prompt().hooks("subagent-start@x", "subagent-start@y", "subagents@x,y", "done");
        Instant began = claude.agent().since();
        claude.hooks("subagent-stop@x", "resume@x", "subagents@y", "done");
        assertThat(claude.agent().subagents()).containsOnlyKeys("y");
        claude.hooks("subagent-stop@y");
        status("idle").pass(150);
        status("busy").hooks("resume@y");

        assertThat(claude.agent()).extracting(Agent::state, Agent::since).containsExactly(AgentState.WORKING, began);
        assertThat(claude.count(CueKind.DONE)).isZero();
        assertThat(finish().state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isOne();
    }

    @Test
    void aStopThatAHookOfTheUsersTurnsBackIsNotTheEnd() {
        assertThat(prompt().hooks("done").pass(10_000).state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.count(CueKind.DONE)).isZero();

        assertThat(claude.hooks("done-again").records("idle").state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isOne();
    }

    @Test
    void withNoRecordSuchATurnStillCountsOnce() {
        keepsRecord = false;
        assertThat(prompt().hooks("done").pass(500).hooks("working=Bash").state())
                .isEqualTo(AgentState.WORKING);

        assertThat(claude.hooks("done-again").state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isOne();
    }

    @Test
    void escAfterSuchAStopIsAnInterruptAndASlowHookThatLetsItPassIsNot() {
        assertThat(prompt().hooks("done")
                        .pass(5_000)
                        .transcribes(INTERRUPT)
                        .records("idle")
                        .state())
                .isEqualTo(AgentState.IDLE);
        assertThat(claude.count(CueKind.DONE)).isZero();

        claude.hooks("prompt")
                .records("busy")
                .pass(1_000)
                .hooks("done")
                .pass(60_000)
                .records("idle");
        assertThat(claude.state()).isEqualTo(AgentState.DONE);
        assertThat(claude.cues)
                .filteredOn(cue -> cue.cue() == CueKind.DONE)
                .singleElement()
                .matches(cue -> Ages.isUnder(Duration.ofSeconds(3), cue.at(), claude.clock.instant()));
    }

    @Test
    void anAgentThatAToolStartsIsPartOfTheOuterTurn() {
        prompt().hooks("working=Bash").cues.clear();
        claude.processes.start(50, ScriptedAgent.PID, claude.clock.instant());
        claude.process = claude.processes.start(51, 50, claude.clock.instant());
        claude.session = "inner";

        assertThat(claude.hooks("start", "prompt").agent().session()).isEqualTo("a");
        claude.hooks("done", "end").processes.kill(claude.process);
        assertThat(claude.state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.cues).isEmpty();
    }

    @Test
    void aHeadlessRunByItselfIsCelebratedThoughItEndsAtOnce() {
        prompt().hooks("done", "end").processes.kill(claude.process);

        assertThat(claude.settled()).isEmpty();
        assertThat(claude.cues)
                .map(AgentCue::cue)
                .containsSubsequence(CueKind.START, CueKind.PROMPT, CueKind.DONE, CueKind.END);
    }

    @ParameterizedTest
    @ValueSource(strings = {"subagent-stop@y", "resume@y", "subagents@x", "idle@y"})
    void aSubagentIsForgottenHoweverItsEndIsTold(String ending) {
        prompt().hooks("subagent-start@x", "subagent-start@y", ending, "tool-end@y=Bash");

        assertThat(claude.agent().subagents()).containsOnlyKeys("x");
    }

    @Test
    void subagentsThatEscEndedAreNotCountedInTheNextTurn() {
        assertThat(prompt().hooks("subagent-start@x").records("idle").agent().subagents())
                .isEmpty();
        assertThat(claude.hooks("prompt").records("busy").agent().subagents()).isEmpty();
    }

    @Test
    void aSubagentsErrorIsNotTheTurnsAndItsLateReportIsNoSecondTurn() {
        prompt().hooks("subagent-start@x", "failed@x", "idle@x", "subagents@", "done")
                .records("idle")
                .records("busy")
                .hooks("resume@x")
                .pass(600);

        assertThat(finish().state()).isEqualTo(AgentState.DONE);
        assertThat(List.of(claude.count(CueKind.DONE), claude.count(CueKind.TURN_FAILED)))
                .containsExactly(1L, 0L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBusySubagentDoesNotAnswerTheMainAgentsDialog(boolean withRecord) {
        keepsRecord = withRecord;
        prompt().hooks("subagent-start@x", "working=Bash", "waiting=Bash");
        status("waiting")
                .pass(1_000)
                .hooks("working@x=Bash", "tool-end@x=Bash")
                .processes
                .start(50, ScriptedAgent.PID, claude.clock.instant());

        assertThat(claude.state()).isEqualTo(AgentState.WAITING);
    }

    @Test
    void theRecordTellsOfAnAnswerAndOfEscWhichSendNoHook() {
        assertThat(prompt().hooks("waiting=Edit").records("waiting").state()).isEqualTo(AgentState.WAITING);
        assertThat(claude.records("busy").state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.records("idle").hooks("tool-end=Edit").state()).isEqualTo(AgentState.IDLE);
        assertThat(claude.count(CueKind.DONE)).isZero();
    }

    @Test
    void aPermissionThatAHookGivesIsNeverAWait() {
        prompt().hooks("waiting=Bash");

        assertThat(claude.tracker.agents().get(0).state()).isEqualTo(AgentState.WORKING);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailedToolIsAWinceAndAnApiErrorFailsTheTurn(boolean withRecord) {
        keepsRecord = withRecord;
        assertThat(prompt().hooks("tool-end=Bash", "failed=Bash").state()).isEqualTo(AgentState.WORKING);

        assertThat(status("idle").hooks("failed", "idle").state()).isEqualTo(AgentState.FAILED);
        assertThat(List.of(claude.count(CueKind.TURN_FAILED), claude.count(CueKind.DONE)))
                .containsExactly(1L, 0L);
    }

    @Test
    void neitherABackgroundCommandNorTheUsersOwnDialogNorASlashCommandIsWork() {
        assertThat(prompt().hooks("done").records("shell").state()).isEqualTo(AgentState.DONE);
        assertThat(claude.records(Map.of("status", "waiting", "waitingFor", "dialog open"))
                        .state())
                .isEqualTo(AgentState.DONE);
        claude.records("busy").hooks("start").pass(200);
        assertThat(claude.tracker.agents().get(0).state()).isEqualTo(AgentState.DONE);

        assertThat(claude.records("idle").state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isOne();
    }

    @Test
    void aDialogThatTheUserOpensInMidTurnEndsNothing() {
        prompt().records(Map.of("status", "waiting", "waitingFor", "dialog open"));
        assertThat(claude.state()).isEqualTo(AgentState.WORKING);

        assertThat(claude.count(CueKind.DONE)).isZero();
        assertThat(finish().state()).isEqualTo(AgentState.DONE);
    }

    @Test
    void aTurnAfterOneWhoseLastSubagentNeverWokeItIsCelebratedToo() {
        prompt().hooks("subagent-start@x", "done", "subagent-stop@x")
                .records("idle")
                .pass(2_000);
        prompt().pass(1_000);

        assertThat(finish().state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isEqualTo(2);
    }

    @Test
    void aScriptsGoodbyeIsAnsweredThoughItNeverSaidHello() {
        claude.session = "script";
        claude.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.END).pass(100);

        assertThat(claude.count(CueKind.END)).isOne();
    }

    @Test
    void aQueuedPromptEndsOneTurnAndBeginsAnother() {
        prompt().hooks("done", "prompt").pass(1_000);

        assertThat(finish().state()).isEqualTo(AgentState.DONE);
        assertThat(claude.count(CueKind.DONE)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBranchIsFollowedWithNoGoodbye(boolean withRecord) {
        keepsRecord = withRecord;
        prompt();
        finish().pass(1_000).cues.clear();
        status("busy").hooks("end");
        claude.session = "b";
        claude.hooks("start");
        status("idle").pass(2_000);

        assertThat(claude.tracker.agents())
                .singleElement()
                .matches(new Scope.OneSession("a")::includes)
                .extracting(Agent::session)
                .isEqualTo("b");
        assertThat(claude.cues).map(AgentCue::cue).doesNotContain(CueKind.END, CueKind.START);
        claude.hooks("prompt");
        assertThat(status("busy").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void anAgentWhoseProcessIdIsUsedAgainIsGoneAndItsSessionResumesAfresh() {
        prompt().hooks("waiting=Bash")
                .records(Map.of("status", "waiting", "procStart", String.valueOf(claude.process.startTicks())));
        claude.process = claude.processes.start(ScriptedAgent.PID, 1, claude.clock.instant());
        assertThat(claude.settled()).isEmpty();

        assertThat(claude.hooks("start").state()).isEqualTo(AgentState.IDLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"sessionId\":\"a\",\"status\":{\"is\":\"idle\"}}",
                "{\"sessionId\":\"a\",\"status\":\"resting\"}",
                "{\"id\":\"a\",\"status\":\"idle\"}"
            })
    void aRecordOfAnotherShapeLeavesItToTheHooks(String text) {
        prompt().write(claude.record(), text);

        assertThat(claude.state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.hooks("waiting").state()).isEqualTo(AgentState.WAITING);
        assertThat(claude.hooks("tool-end", "done").state()).isEqualTo(AgentState.DONE);
    }

    @Test
    void aRecordThatIsCaughtHalfWrittenChangesNothing() {
        prompt().hooks("done").write(claude.record(), "{\"sessionId\":");
        claude.pass(600).records("busy");

        assertThat(claude.count(CueKind.DONE)).isZero();
    }

    @Test
    void withNoRecordAnInterruptIsFoundInTheTranscriptButNotAnOldOneOrAQuotedOne() {
        keepsRecord = false;
        claude.transcribes(INTERRUPT);
        assertThat(prompt().state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.transcribes("what is \"text\":\"" + INTERRUPT + "\"?").state())
                .isEqualTo(AgentState.WORKING);
        assertThat(claude.hooks("waiting")
                        .transcribes("[Request interrupted by user for tool use]")
                        .state())
                .isEqualTo(AgentState.IDLE);
    }

    @Test
    void withNoRecordANewChildThatLastsMeansThePermissionWasGiven() {
        keepsRecord = false;
        claude.processes.start(50, ScriptedAgent.PID, claude.clock.instant());
        assertThat(prompt().hooks("waiting").state()).isEqualTo(AgentState.WAITING);
        ProcessId statusLine = claude.processes.start(51, ScriptedAgent.PID, claude.clock.instant());
        claude.pass(300).processes.kill(statusLine);
        assertThat(claude.state()).isEqualTo(AgentState.WAITING);

        claude.processes.start(52, ScriptedAgent.PID, claude.clock.instant());
        assertThat(claude.pass(1_100).tracker.agents().get(0).state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void withNoRecordSilentThinkingTimesOutButALongToolDoesNot() {
        keepsRecord = false;
        long longer = Liveness.TIMEOUT.toMillis();
        assertThat(prompt().hooks("working=Bash").pass(longer).state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.hooks("tool-end=Bash").pass(longer).state()).isEqualTo(AgentState.IDLE);
    }

    @Test
    void aCommandsPromptThatNothingFollowsTimesOut() {
        claude.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.PROMPT);

        assertThat(claude.pass(Liveness.TIMEOUT.minusMinutes(1).toMillis()).state())
                .isEqualTo(AgentState.WORKING);
        assertThat(claude.pass(60_000).settled()).isEmpty();
    }

    @Test
    void aCommandIsBelievedOverTheRecordUntilThatChanges() {
        assertThat(prompt().told(Event.Source.COMMAND, ProcessId.NONE, EventKind.WAITING)
                        .state())
                .isEqualTo(AgentState.WAITING);
        assertThat(finish().state()).isEqualTo(AgentState.DONE);
    }

    @Test
    void aHostIsBelievedOverALateHookUntilItsStreamDies() {
        keepsRecord = false;
        ProcessId stream = claude.processes.start(60, ScriptedAgent.PID, claude.clock.instant());
        prompt().told(Event.Source.HOST_STATE, stream, EventKind.WORKING).hooks("done");
        assertThat(claude.state()).isEqualTo(AgentState.WORKING);
        assertThat(claude.told(Event.Source.HOST_STATE, stream, EventKind.IDLE).state())
                .isEqualTo(AgentState.DONE);

        claude.hooks("prompt")
                .told(Event.Source.HOST_STATE, stream, EventKind.IDLE)
                .hooks("tool-end");
        assertThat(claude.state()).isEqualTo(AgentState.IDLE);
        assertThat(claude.told(Event.Source.HOST_STATE, stream, EventKind.UNKNOWN)
                        .state())
                .isEqualTo(AgentState.IDLE);

        claude.hooks("prompt")
                .told(Event.Source.HOST_STATE, stream, EventKind.WORKING)
                .processes
                .kill(stream);
        assertThat(claude.hooks("done").state()).isEqualTo(AgentState.DONE);
    }

    @Test
    void aHostIsBelievedOverARecordThatHasStoppedChanging() {
        ProcessId stream = claude.processes.start(60, ScriptedAgent.PID, claude.clock.instant());

        assertThat(prompt().told(Event.Source.HOST_STATE, stream, EventKind.WAITING)
                        .state())
                .isEqualTo(AgentState.WAITING);
    }

    @Test
    void anEventThatArrivesBothWaysCountsOnce() {
        keepsRecord = false;
        prompt().hooks("done").told(Event.Source.HOST, ProcessId.NONE, EventKind.DONE);

        assertThat(claude.count(CueKind.DONE)).isOne();
    }

    @Test
    void anAgentAtRestAsksForNoWakeUps() {
        prompt();
        assertThat(claude.tracker.untilNextUpdate(claude.clock.instant())).isPresent();

        finish().pass(2_000);
        assertThat(claude.tracker.untilNextUpdate(claude.clock.instant())).isEmpty();
    }
}
