package bandmate.command.agents;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.JsonTree;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The commands that need no running pet, with stand-ins for the agents. */
@ExtendWith(WithHome.class)
class StatusIT {
    private static final String HOSTILE = "#(touch pwned)#{pid}";

    private static String status(Home home, String... options) {
        Home.Outcome outcome = home.run(Home.bandmate(
                Stream.concat(Stream.of("status"), Stream.of(options)).toArray(String[]::new)));
        assertThat(outcome).extracting(Home.Outcome::status, Home.Outcome::err).containsExactly(0, "");
        return outcome.out();
    }

    @Test
    void withNoAgentThereIsNothingToSayAndNowhereToGo(Home home) {
        assertThat(status(home, "--json")).isEqualTo("{\"agents\":[]}\n");
        assertThat(status(home, "--line")).isEmpty();
        assertThat(home.run(Home.bandmate("jump")))
                .extracting(Home.Outcome::status, Home.Outcome::err)
                .containsExactly(1, "bandmate: no agent is running, so there is nowhere to go\n");
        assertThat(home.folder).as("nothing is written").isEmptyDirectory();
    }

    @Test
    void theLivingAgentsAreListedTheMostUrgentFirst(Home home) {
        new HookedAgent(home, "lazy").reports("start");
        new HookedAgent(home, "docs").reports("prompt", "working Read");
        assertThat(status(home, "--line")).as("while none needs the user").isEmpty();
        new HookedAgent(home, "api").reports("prompt", "done");
        new HookedAgent(home, "ci").reports("prompt", "failed", "idle");
        HookedAgent web = new HookedAgent(home, "web").reports("prompt", "waiting ExitPlanMode");
        new HookedAgent(home, "dead")
                .reports("waiting Bash")
                .process
                .destroyForcibly()
                .onExit()
                .join();

        JsonNode agents = JsonTree.parse(status(home, "--json")).path("agents");
        assertThat(agents)
                .map(agent ->
                        agent.path("label").asText() + " " + agent.path("state").asText())
                .containsExactly("web waiting", "ci failed", "api done", "docs working", "lazy idle");
        assertThat(agents.get(0).toString())
                .matches(
                        "\\{\"session\":\"" + web.session
                                + "\",\"agent\":\"claude\",\"label\":\"web\",\"state\":\"waiting\",\"seconds\":\\d\\d?,\"subagents\":0,\"need\":\"plan\".*");
        assertThat(status(home))
                .containsPattern("^! web +waiting +\\d+s +claude +has a plan +~/web\n")
                .containsPattern("docs +working +\\d+s +claude +reading");
        assertThat(status(home, "--line")).matches("! web has a plan \\d+s · ci failed \\d+s · api done \\d+s\n");
        assertThat(home.run(Home.bandmate("jump")).out())
                .startsWith("web has a plan. It runs in ~/web")
                .contains("process " + web.process.pid());
    }

    @Test
    void aLabelStaysTextInTmuxsStatusLine(Home home) throws IOException {
        new HookedAgent(home, HOSTILE).reports("waiting Bash");
        try (TmuxServer tmux = new TmuxServer(home, "tmux");
                PseudoTerminal terminal =
                        new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session"))) {
            terminal.awaitText("[0]");
            tmux.run(
                    "set",
                    "-g",
                    "status-right-length",
                    "60",
                    ";",
                    "set",
                    "-g",
                    "status-interval",
                    "1",
                    ";",
                    "set",
                    "-g",
                    "status-right",
                    "#(" + Home.launcher() + " status --line)");

            terminal.awaitText("! ♯(touch pwned)♯{pid} needs permission");
            assertThat(home.folder.resolve("pwned")).doesNotExist();
        }
    }

    @Test
    void aStreamHostGetsAPartyOnlyIfItAsks(Home home) throws IOException {
        new HookedAgent(home, "api").reports("prompt");
        new HookedAgent(home, "web").reports("waiting Bash");
        StreamClient stream = new StreamClient(home).show();
        assertThat(JsonTree.keys(stream.layout())).contains("pet").doesNotContain("party", "texts");
        assertThat(stream.caption()).contains("! web needs permission");

        stream.send("{'type':'band','columns':80,'texts':true,'party':true}");
        Await.until(() -> assertThat(stream.layout().path("party")).hasSize(2));
        String second = JsonTree.keys(stream.layout().path("party")).get(1);
        Await.until(() -> assertThat(stream.of("picture"))
                .anyMatch(picture -> picture.path("id").asText().equals(second)));
    }

    @Test
    void theTerminalItselfNotifies(Home home) throws IOException {
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, Home.bandmate("--alert", "desktop"))) {
            terminal.awaitText("idle");
            new HookedAgent(home, "web").reports("waiting AskUserQuestion");

            Await.until(() ->
                    assertThat(terminal.received()).containsOnlyOnce("\033]99;;bandmate: web has a question\033\\"));
        }
    }
}
