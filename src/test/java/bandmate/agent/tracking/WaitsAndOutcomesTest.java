package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Need;
import bandmate.base.process.ProcessId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tracker knows of why an agent needs the user, and for how long. */
class WaitsAndOutcomesTest {
    private ScriptedAgent claude;

    @BeforeEach
    void start(@TempDir Path folder) {
        claude = new ScriptedAgent(folder).hooks("start", "prompt");
    }

    @ParameterizedTest
    @CsvSource({
        "Bash, permission prompt, PERMISSION",
        "AskUserQuestion, input needed, QUESTION",
        "ExitPlanMode, permission prompt, PLAN",
        "Bash, , PERMISSION",
        "AskUserQuestion, , QUESTION",
        "ExitPlanMode, , PLAN",
        "mcp__forms__fill, input needed, QUESTION"
    })
    void aPermissionAQuestionAndAPlanAreToldApartWithTheRecordOrWithout(String tool, String recorded, Need need) {
        claude.hooks("working=" + tool, "waiting=" + tool);
        if (recorded != null) {
            claude.records(Map.of("status", "waiting", "waitingFor", recorded));
        }

        assertThat(claude.agent().need()).contains(need);
    }

    @ParameterizedTest
    @CsvSource({"done, DONE", "failed idle, FAILED"})
    void anOutcomeLastsUntilTheUserIsBack(String ending, AgentState outcome) {
        claude.pass(90_000)
                .hooks(ending.split(" ", -1))
                .pass(Duration.ofHours(3).toMillis());
        assertThat(claude.agent())
                .extracting(Agent::state, Agent::turnLength)
                .containsExactly(outcome, Duration.ofSeconds(90));

        assertThat(claude.sees(claude.agent()).state()).isEqualTo(AgentState.IDLE);
        assertThat(claude.hooks("prompt").hooks(ending.split(" ", -1)).state())
                .as("the next turn's")
                .isEqualTo(outcome);
        assertThat(claude.hooks("prompt").state()).isEqualTo(AgentState.WORKING);
    }

    @Test
    void aVisitDuringTheTurnDoesNotHideItsOutcome() {
        assertThat(claude.told(Event.Source.COMMAND, ProcessId.NONE, EventKind.SEEN)
                        .hooks("done")
                        .state())
                .isEqualTo(AgentState.DONE);
    }

    @Test
    void anInterruptIsNoOutcomeAndDoesNotBringBackTheLastOne() {
        claude.hooks("done")
                .records("idle")
                .pass(5_000)
                .hooks("prompt")
                .records("busy")
                .pass(3_000);

        assertThat(claude.records("idle").state()).isEqualTo(AgentState.IDLE);
    }

    @ParameterizedTest
    @CsvSource({"69.9, 79.9, 0, 0", "70, 0, 70, 0", "12, 80, 0, 80", "1e9, 1e9, 100, 100", "NaN, -5, 0, 0"})
    void usageCountsOnlyFromItsThresholds(double context, double limit, int shownContext, int shownLimit) {
        assertThat(ContextUsage.decode(ContextUsage.of(context, limit, "5h", 0).encoded()))
                .extracting(ContextUsage::context, ContextUsage::limit)
                .containsExactly(shownContext, shownLimit);
    }

    @Test
    void aCompactionEmptiesTheContextAndALimitEndsWhenItResets() {
        claude.measures(ContextUsage.of(
                90, 85, "5h", claude.clock.instant().plusSeconds(60).getEpochSecond()));
        assertThat(claude.agent().usage())
                .extracting(ContextUsage::context, ContextUsage::limit)
                .containsExactly(90, 85);
        assertThat(claude.hooks("compacting", "compacted").agent().usage())
                .extracting(ContextUsage::context, ContextUsage::limit)
                .containsExactly(0, 85);
        assertThat(claude.pass(60_000).agent().usage().isHigh()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{\"sessionId\":7}",
                "{\"sessionId\":\"a\",\"status\":[]}",
                "\0\0\0",
                "{\"sessionId\":\"a\",\"status\":\"waiting\",\"statusUpdatedAt\":9223372036854775807}",
                "{\"sessionId\":\"a\",\"status\":\"busy\",\"statusUpdatedAt\":-1e99}"
            })
    void anAbsurdRecordHidesNeitherItsAgentNorAnother(String record) {
        claude.write(claude.record(), record);
        claude.session = "b";
        claude.process = claude.processes.start(77, 1, claude.clock.instant());

        assertThat(claude.hooks("start", "waiting=Bash").settled())
                .map(Agent::label)
                .containsExactly("web", "web 2");
        assertThat(claude.tracker.agents()).allMatch(agent -> !agent.since().isAfter(claude.clock.instant()));
    }
}
