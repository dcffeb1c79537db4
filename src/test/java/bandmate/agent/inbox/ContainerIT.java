package bandmate.agent.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.process.ProcFiles;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.Needs;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Hooks in a process namespace of their own, which share only the inbox with the pets. */
@ExtendWith(WithHome.class)
class ContainerIT {
    private static final String CONTAINER = "unshare --pid --fork --mount-proc --kill-child";

    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        Needs.processNamespaces();
        home = scratch;
    }

    /** A shell in the container, which is the agent. */
    private Process startAgent(String container) throws IOException {
        Process agent = home.start(home.builder((container + " /bin/sh").split(" ")));
        type(
                agent,
                "export CLAUDE_PID=$$ CLAUDE_CODE_SESSION_ID=inside CLAUDE_PROJECT_DIR=/workspaces/web TMUX=/t,9,0 TMUX_PANE=%0");
        return agent;
    }

    private static void type(Process shell, String line) throws IOException {
        shell.getOutputStream().write((line + "; echo\n").getBytes(UTF_8));
        shell.getOutputStream().flush();
        assertThat(shell.getInputStream().read()).isEqualTo('\n');
    }

    private void report(Process agent, String... kinds) throws IOException {
        for (String kind : kinds) {
            type(
                    agent,
                    "echo '{\"transcript_path\":\"" + home.folder + "/transcript\",\"tool_name\":\"Read\"}' | "
                            + Home.CHECKOUT + "/hooks/report.sh " + kind);
        }
    }

    @Test
    void aHiddenBandAlertsForItsAgentWhichEndsWithTheContainer() throws IOException {
        StreamClient pet = new StreamClient(home, "--alert", "desktop", "--session", "another")
                .send("{'type':'band','visible':false,'notifies':true}");
        Await.until(() -> assertThat(home.runtime().resolve("pets")).isNotEmptyDirectory());
        Process agent = startAgent(CONTAINER);

        report(agent, "start", "prompt", "working");
        Status.await(home, "web working");
        assertThat(Status.agents(home).get(0).toString()).contains("\"task\":\"reading\"", "\"machine\":\"container\"");
        report(agent, "waiting");
        Await.until(() -> assertThat(pet.of("alert")).singleElement().asString().contains("web needs permission"));
        assertThat(home.run(Home.bandmate("jump")).out())
                .contains("in /workspaces/web, in a container")
                .doesNotContain("tmux");

        Files.writeString(
                home.folder.resolve("transcript"),
                "{\"type\":\"user\",\"text\":\"[Request interrupted by user]\",\"timestamp\":\""
                        + Instant.now().plusSeconds(1) + "\"}\n");
        Status.await(home, "web idle");

        agent.destroyForcibly();
        Status.await(home);
    }

    @Test
    void anAgentThatDiedWhileNoPetRanIsGone() throws IOException {
        assumeTrue(ProcFiles.isInRootNamespace(), "only a host can know that it sees every container");
        Process agent = startAgent(CONTAINER);
        report(agent, "start", "prompt", "waiting");
        agent.getOutputStream().close();
        agent.onExit().join();

        assertThat(Status.summary(home)).isEmpty();
    }

    /** As on a Mac, whose containers run in a virtual machine. */
    @Test
    void anAgentWhoseProcessCannotBeSeenIsFollowedByItsHooksAlone() throws IOException {
        Process outside = home.start(home.builder((CONTAINER + " /bin/sh").split(" ")));
        type(outside, "sleep 0.1");
        Process agent = startAgent(CONTAINER);
        String status = Home.launcher() + " status >status";

        report(agent, "start", "prompt", "working", "waiting");
        type(outside, status);
        assertThat(home.folder.resolve("status")).content().containsPattern("! web +waiting .*\\(in a container\\)");

        report(agent, "end");
        type(outside, status);
        assertThat(home.folder.resolve("status")).content().startsWith("No agent");
    }

    @Test
    void soIsOneThatHasTheHostsProcFolder() throws IOException {
        report(startAgent("unshare --pid --fork --kill-child"), "start", "prompt", "working", "done");

        Status.await(home, "web done");
    }

    @Test
    void neitherSideRemovesTheOthersLiveLogs() throws IOException {
        new HookedAgent(home, "api").reports("start", "prompt", "waiting Bash");
        Process agent = startAgent(CONTAINER);
        report(agent, "start", "prompt", "waiting");
        String commands = "for n in $(seq 150); do sh -c '\"$0\" run $$ run-$$ /src \"\" $1 start prompt working' "
                + Home.CHECKOUT + "/hooks/tell.sh job$n; done";

        type(agent, commands);
        home.run("sh", "-c", commands);

        assertThat(Status.summary(home))
                .filteredOn(row -> !row.matches("job\\d+.* failed"))
                .containsExactlyInAnyOrder("api waiting", "web waiting");
    }
}
