package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Terminal;
import bandmate.base.process.ProcessId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents that are not one session id in one process in one terminal. */
class SessionsTest {
    private ScriptedAgent agent;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        agent = new ScriptedAgent(folder);
    }

    private ScriptedAgent workerRecords(Map<String, ?> fields) {
        Map<String, Object> record = new HashMap<>(Map.of("kind", "bg", "jobId", "job1", "name", "hello"));
        record.put("nameSource", null);
        record.putAll(fields);
        return agent.records(record);
    }

    private void moveToBackground() {
        agent.hooks("start", "prompt", "done").records(Map.of("status", "idle", "parkedJobId", "job1"));
        agent.pass(3_000).cues.clear();
        agent.pane = "";
        agent.becomes("b", 50, ScriptedAgent.PID);
        workerRecords(Map.of("status", "idle")).hooks("start");
    }

    @Test
    void aSessionThatMovesToTheBackgroundIsStillOneAgentAndItsWaitShows() {
        moveToBackground();
        agent.hooks("prompt", "waiting=Bash");

        Agent moved = workerRecords(Map.of("status", "waiting")).agent();

        assertThat(moved.state()).isEqualTo(AgentState.WAITING);
        assertThat(moved.isKnownAs("a")).isTrue();
        assertThat(moved.location().terminal()).isEqualTo(new Terminal.Detached("claude attach job1", "1%0"));
        assertThat(agent.cues).map(AgentCue::cue).contains(CueKind.PROMPT).doesNotContain(CueKind.START, CueKind.END);
    }

    @Test
    void aWorkerThatNoTerminalShowsHasNoPaneAndOutlivesTheTerminalThatItCameFrom() {
        ProcessId front = agent.process;
        moveToBackground();

        assertThat(workerRecords(Map.of("status", "idle", "unwatched", true))
                        .agent()
                        .location()
                        .pane())
                .isEmpty();
        agent.processes.kill(front);
        assertThat(workerRecords(Map.of("status", "idle")).agent().location().terminal())
                .isEqualTo(new Terminal.Detached("claude attach job1", ""));
    }

    @Test
    void aWorkersLabelIsOnlyEverANameThatTheUserGave() {
        moveToBackground();

        assertThat(agent.agent().label()).isEqualTo("web");
        assertThat(workerRecords(Map.of("name", "login", "nameSource", "auto"))
                        .agent()
                        .label())
                .isEqualTo("web");
        assertThat(workerRecords(Map.of("name", "login", "nameSource", "user"))
                        .agent()
                        .label())
                .isEqualTo("login");
    }

    @Test
    void aJobsIdNeverPutsMoreIntoTheCommandThatOpensIt() {
        workerRecords(Map.of("jobId", "x; rm -rf ~")).hooks("start");

        assertThat(agent.agent().location().terminal()).isEqualTo(new Terminal.Detached("claude agents", ""));
    }

    @Test
    void aSpareWorkerIsNoAgentUntilItIsGivenATask() {
        assertThat(workerRecords(Map.of("status", "idle", "spare", true))
                        .hooks("start")
                        .settled())
                .isEmpty();
        assertThat(agent.cues).isEmpty();

        assertThat(workerRecords(Map.of("status", "busy")).hooks("prompt").summary())
                .containsExactly("web working");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSecondProcessWithTheSameSessionLeavesTheFirstWaiting(boolean withRecord) {
        agent.hooks("start", "prompt", "waiting=Bash");
        if (withRecord) {
            agent.records("waiting");
        }
        String episode = agent.agent().episode();

        ProcessId stream = agent.becomes("a", 50, 1).processes.start(51, 50, agent.clock.instant());
        agent.hooks("start").told(Event.Source.HOST_STATE, stream, EventKind.IDLE);
        assertThat(agent.summary()).containsExactly("web waiting", "web 2 idle");
        assertThat(agent.tracker.agents()).map(Agent::id).doesNotHaveDuplicates();

        agent.hooks("end").processes.kill(agent.process);
        agent.processes.kill(stream);
        assertThat(agent.agent().episode()).isEqualTo(episode);
    }

    @Test
    void aWaitOfAnAgentThatAToolStartedIsTheOuterAgents() {
        agent.hooks("start", "prompt", "working=Bash").becomes("inner", 50, ScriptedAgent.PID);

        assertThat(agent.hooks("start", "prompt", "waiting=Bash").agent())
                .extracting(Agent::session, Agent::state)
                .containsExactly("a", AgentState.WAITING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tool-end=bash", "tool-end@x=bash"})
    void answeringOneOfTwoDialogsLeavesTheAgentWaiting(String answer) {
        agent.program = "opencode";
        agent.hooks("start", "prompt", "subagent-start@x", "waiting@x=bash", "waiting=bash");

        assertThat(agent.hooks(answer).state()).isEqualTo(AgentState.WAITING);
        assertThat(agent.hooks("tool-end=bash", "tool-end@x=bash").state()).isEqualTo(AgentState.WORKING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bash", "read_file"})
    void theEndOfOneToolDoesNotAnswerTheDialogOfAnother(String other) {
        agent.program = "codex";
        agent.hooks("start", "prompt", "working=" + other, "working=Bash", "waiting=Bash");

        assertThat(agent.hooks("tool-end=" + other).state()).isEqualTo(AgentState.WAITING);
        assertThat(agent.hooks("tool-end=Bash").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void aSessionThatIsResumedInAnUnknownTerminalIsNotGoneWithItsOldProcess() {
        agent.program = "codex";
        agent.hooks("start", "prompt", "done").pass(5_000).processes.kill(agent.process);
        agent.process = ProcessId.NONE;

        assertThat(agent.hooks("start", "prompt", "waiting=Bash").summary()).containsExactly("web waiting");
    }

    @Test
    void aSessionThatComesBackWhenALaterOneIsClosedDoesNotShowItsOldOutcome() {
        agent.program = "copilot";
        agent.hooks("start", "prompt", "done").pass(5_000).session = "b";
        agent.hooks("start", "prompt", "done").pass(5_000);

        assertThat(agent.hooks("end").pass(5_000).summary()).containsExactly("web idle");
        agent.session = "a";
        assertThat(agent.hooks("prompt", "done").pass(5_000).summary()).containsExactly("web done");
    }

    @Test
    void aDialogThatTwoTerminalsShowIsNotAWaitAgainWhileOneLagsBehind() {
        agent.program = "opencode";
        ProcessId first = agent.process;
        agent.hooks("start", "prompt", "waiting=bash").pass(5_000);
        agent.becomes("a", ScriptedAgent.PID + 1, 1);
        assertThat(agent.hooks("start", "prompt", "waiting=bash").pass(5_000).summary())
                .containsExactly("web waiting");

        agent.process = first;

        assertThat(agent.hooks("tool-end=bash").summary()).containsExactly("web working");
    }

    @Test
    void busyAgentsArePolledTogetherTwiceASecond() {
        for (int number = 1; number <= 4; number++) {
            agent.becomes("s" + number, ScriptedAgent.PID + number, 1);
            agent.hooks("start", "prompt", "working=Read").pass(130);
        }
        Instant start = agent.pass(10_000).clock.instant();

        int wakeUps = 0;
        for (Instant now = start; now.isBefore(start.plusSeconds(10)); wakeUps++) {
            agent.tracker.update(List.of(), now);
            now = now.plus(agent.tracker.untilNextUpdate(now).orElseThrow());
        }

        assertThat(wakeUps).isBetween(20, 21);
    }

    @Test
    void anEditorsConversationsDoNotReplaceEachOther() {
        String fromEditor = "'type':'session_meta','payload':{'originator':'codex_vscode'}";
        agent.program = "codex";
        agent.transcribesLine(fromEditor).hooks("start", "prompt", "done").pass(5_000).session = "b";

        assertThat(agent.transcribesLine(fromEditor).hooks("start", "prompt").summary())
                .containsExactly("web done", "web 2 working");
    }

    @Test
    void anAgentFollowsItsRecordIntoAWorktree() {
        agent.hooks("start").records(Map.of("status", "idle", "cwd", "/src/web/.claude/worktrees/fix"));

        assertThat(agent.hooks("tool-end=EnterWorktree").agent())
                .extracting(Agent::label, found -> found.location().folder())
                .containsExactly("fix", "/src/web/.claude/worktrees/fix");
    }

    @Test
    void aSideConversationOfCodexIsPartOfItsAgent() {
        agent.program = "codex";
        agent.hooks("start", "prompt").session = "side";
        agent.transcribesLine("'type':'session_meta','payload':{'forked_from_id':'a','attached_thread':true}");

        assertThat(agent.hooks("start", "prompt", "done").summary()).containsExactly("web working");
        assertThat(agent.hooks("prompt", "waiting=Bash").summary()).containsExactly("web waiting");
        assertThat(agent.count(CueKind.DONE)).isZero();

        agent.hooks("idle").session = "a";
        assertThat(agent.hooks("done").summary()).containsExactly("web done");
        agent.session = "side";
        assertThat(agent.hooks("prompt").agent())
                .extracting(Agent::session, Agent::state)
                .containsExactly("a", AgentState.WORKING);
    }

    private void run(String label, int number, String ending) {
        agent.program = "run";
        agent.becomes("run-" + number, 1_000 + number, 1);
        agent.hooks("start=" + label, "prompt=" + label, ending + "=" + label)
                .processes
                .kill(agent.process);
    }

    @Test
    void aCommandThatRunsAgainWithinTheSameSecondReplacesItsOutcome() {
        run("t", 1, "turn-failed");
        run("t", 2, "done");

        assertThat(agent.summary()).containsExactly("t done");
    }

    @Test
    void oneThatWasKilledBesideItHasItsOwnOutcome() {
        agent.program = "run";
        ProcessId first = agent.hooks("start=t", "prompt=t").pass(2_000).process;
        agent.becomes("second", 50, 1).hooks("start=t", "prompt=t").processes.kill(agent.process);
        agent.session = "a";
        agent.process = first;

        agent.hooks("done=t").processes.kill(first);

        assertThat(agent.settled()).map(Agent::state).containsExactlyInAnyOrder(AgentState.DONE, AgentState.FAILED);
    }

    @Test
    void commandsThatHaveExitedNeverPushOutAnAgentThatWaits() {
        agent.hooks("start", "prompt", "waiting=Bash");
        agent.session = "script";
        agent.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.WAITING);

        for (int number = 0; number < 600; number++) {
            run("job" + number, number, "done");
        }

        assertThat(agent.settled())
                .hasSize(66)
                .filteredOn(found -> found.state() == AgentState.WAITING)
                .map(Agent::session)
                .containsExactly("a", "script");
        assertThat(agent.tracker.sessionIds()).contains("a", "script");
    }

    @Test
    void aFloodOfScriptsPushesOutOnlyTheOldestThatDoNotWait() {
        agent.hooks("start").session = "script";
        agent.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.WAITING);

        for (int number = 0; number < 600; number++) {
            agent.session = "s" + number;
            agent.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.START);
        }

        assertThat(agent.tracker.sessionIds())
                .hasSize(512)
                .contains("a", "script", "s599")
                .doesNotContain("s0");
    }

    @Test
    void clearingOneWindowOfASessionLeavesTheOther(@TempDir Path folder) {
        ScriptedAgent twice = new ScriptedAgent(folder).hooks("start", "prompt", "done");
        twice.becomes("a", 42, 1).hooks("start", "prompt", "done");

        assertThat(twice.sees(twice.settled().get(0)).summary()).containsExactly("web idle", "web 2 done");
    }

    @Test
    void aScriptsWaitStaysAsLongAsItsOutcomeWould(@TempDir Path folder) {
        ScriptedAgent script = new ScriptedAgent(folder).told(Event.Source.COMMAND, ProcessId.NONE, EventKind.WAITING);

        script.clock.pass(Duration.ofHours(23));
        assertThat(script.state()).isEqualTo(AgentState.WAITING);
        script.clock.pass(Duration.ofHours(2));
        assertThat(script.settled()).isEmpty();
    }
}
