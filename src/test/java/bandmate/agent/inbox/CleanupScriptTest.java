package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Event;
import bandmate.agent.programs.run.RunAdapter;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.process.SystemProcesses;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The hooks keep the inbox small by themselves, and lose nothing that is live. */
@ExtendWith(WithHome.class)
class CleanupScriptTest {
    private Home home;
    private Inbox inbox;
    private HookedAgent web;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        inbox = new Inbox(home.runtime());
        web = new HookedAgent(home, "web").reports("start", "prompt");
    }

    private static AgentTracker newTracker() {
        return new AgentTracker(new SystemProcesses(), Map.of(RunAdapter.NAME, new RunAdapter()));
    }

    private List<Agent> agentsOfLateStarter() {
        AgentTracker tracker = newTracker();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(tracker::recall);
        }
        tracker.catchUp(Instant.now());
        return tracker.agents();
    }

    private void tell(String subagent, String tool, String kinds) {
        home.run(
                "sh",
                "-c",
                "\"$0\" claude \"$@\" " + kinds,
                Home.CHECKOUT + "/hooks/tell.sh",
                String.valueOf(web.process.pid()),
                web.session,
                web.project.toString(),
                subagent,
                tool);
    }

    private String[] logs() {
        return home.runtime().resolve("agents").toFile().list();
    }

    @Test
    void aTurnOfTwentyThousandToolCallsKeepsItsStartItsSubagentsAndItsDialog() throws IOException {
        Files.writeString(
                web.log(), Files.readString(web.log()).replaceAll("\t1\\d{12}\t(?=.*\tprompt\n)", "\t1700000000000\t"));
        AgentTracker live = newTracker();
        try (InboxReader reader = inbox.reader()) {
            tell("", "", "subagent-start@quiet subagent-start@busy subagent-start@gone subagent-stop@gone");
            tell("", "Bash", "working waiting");
            for (int round = 0; round < 40; round++) {
                tell("busy", "Read", "working tool-end ".repeat(500));
                List<Event> events = new ArrayList<>();
                reader.drain(events::add);
                events.forEach(live::recall);
            }
        }
        live.catchUp(Instant.now());

        assertThat(agentsOfLateStarter()).singleElement().satisfies(agent -> {
            assertThat(agent.state()).isEqualTo(AgentState.WAITING);
            assertThat(agent.episode()).isEqualTo(live.agents().get(0).episode());
            assertThat(agent.subagents())
                    .containsOnlyKeys("quiet", "busy")
                    .isEqualTo(live.agents().get(0).subagents());
        });
        tell("", "Bash", "tool-end");
        assertThat(agentsOfLateStarter().get(0).since()).isEqualTo(Instant.ofEpochSecond(1_700_000_000));
        assertThat(logs()).hasSizeLessThanOrEqualTo(6);
    }

    /** Each command is reported by a shell that exits at once. */
    private void runCommands(int count, String label, String ending) {
        String tell = "\"$0\" run $$ run-$$ /src \"\" \"$1\" start prompt " + ending;
        home.run(
                "sh",
                "-c",
                "for n in $(seq " + count + "); do sh -c '" + tell + "' \"$0\" " + label + "; done",
                Home.CHECKOUT + "/hooks/tell.sh");
    }

    @Test
    void theLogsOfCommandsThatHaveExitedAreBoundedAndAnOutcomeGoesOnlyForANewerOne() {
        web.reports("waiting Bash");
        runCommands(1, "deploy", "turn-failed");

        runCommands(300, "true", "done");

        assertThat(logs()).hasSizeLessThanOrEqualTo(129);
        assertThat(agentsOfLateStarter())
                .map(agent -> agent.label() + " " + agent.state())
                .containsExactly("web WAITING", "deploy FAILED", "true DONE");
    }

    @Test
    void fewLogsAreKeptOfAgentsThatHaveEndedThoughEachHadItsOwnProject() {
        web.reports("waiting Bash");
        runCommands(1, "deploy", "turn-failed");
        String tell = "\"$0\" claude $$ s$$ /src/$$ \"\" \"\" start prompt done end";

        home.run(
                "sh",
                "-c",
                "for n in $(seq 60); do sh -c '" + tell + "' \"$0\"; done",
                Home.CHECKOUT + "/hooks/tell.sh");

        assertThat(logs()).hasSizeLessThanOrEqualTo(41);
        assertThat(agentsOfLateStarter())
                .map(agent -> agent.label() + " " + agent.state())
                .containsExactly("web WAITING", "deploy FAILED");
    }

    @Test
    void theLogsOfCommandsThatAllDifferOrWereKilledAreBounded() {
        web.reports("waiting Bash");

        runCommands(150, "job$n", "done");
        runCommands(150, "killed$n", "working");

        assertThat(logs()).hasSizeLessThanOrEqualTo(129);
        assertThat(agentsOfLateStarter().get(0).state()).isEqualTo(AgentState.WAITING);
    }
}
