package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pane in the real tmux, with a client attached, notices where the user looks. */
@ExtendWith(WithHome.class)
class SeenDetectorIT {
    private static final String PET = "%1";

    private Home home;
    private TmuxServer tmux;
    private PseudoTerminal client;
    private HookedAgent web;
    private HookedAgent api;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    @AfterEach
    void stop() {
        if (tmux != null) {
            tmux.close();
        }
    }

    /** Web is in the pane that has the focus, beside the pet's, and api is in a second window. */
    private void start(String program) throws IOException {
        tmux = new TmuxServer(home, program);
        client = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session"));
        client.resize(140, 40);
        Await.until(() -> assertThat(tmux.run("list-clients")).contains("140x40"));
        tmux.bandmateTmux("%0", "--calm");
        tmux.run("new-window", "-d");
        home.environment.put("TMUX", tmux.run("display-message", "-p", "#{socket_path},#{pid},0"));
        web = new HookedAgent(home, "web");
        api = new HookedAgent(home, "api");
        report(api, "%2", "start");
        report(web, "%0", "start");
        Await.until(() -> assertThat(tmux.run("show-hooks", "-g")).contains("bandmate-focus"));
    }

    private void report(HookedAgent agent, String pane, String... events) {
        home.environment.put("TMUX_PANE", pane);
        agent.reports(events);
        home.environment.remove("TMUX_PANE");
    }

    /** A sign of the user counts only from the second after an outcome's. */
    private void finishBoth() {
        report(api, "%2", "prompt", "done");
        report(web, "%0", "prompt", "done");
        Await.until(() -> assertThat(tmux.text(PET)).contains("web done", "api done"));
        Await.throughout(
                2_500, () -> assertThat(Status.summary(home)).containsExactlyInAnyOrder("web done", "api done"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void typingInAPaneComingToOneAndLeavingOneEachCount(boolean inNewTmux) throws IOException {
        start(inNewTmux ? Needs.named("BANDMATE_TEST_NEW_TMUX").toString() : "tmux");
        finishBoth();
        assertThat(tmux.text(PET)).as("its own window's agent comes first").containsSubsequence("web", "api");

        client.type("x");
        Status.await(home, "web idle", "api done");
        tmux.run("select-window", "-t", "%2");
        Status.await(home, "web idle", "api idle");

        tmux.run("select-window", "-t", "%0");
        finishBoth();
        tmux.run("split-window", "-t", "%0");
        Status.await(home, "web idle", "api done");

        tmux.bandmateTmux("%0", "off");
        Await.until(() -> assertThat(tmux.run("show-hooks", "-g", ";", "show-hooks", "-gw"))
                .doesNotContain("bandmate"));
    }

    @Test
    void typingCountsAfterALongSilenceAndSoDoesLeavingTheTerminal() throws IOException {
        start("tmux");
        finishBoth();
        Await.pause(9_000);

        client.type("x");
        Status.await(home, "web idle", "api done");

        finishBoth();
        client.type("\033[O");
        Status.await(home, "web idle", "api done");
    }

    @Test
    void aClickOnALabelLeavesTheFocusWithAnAgentInBothWindows() throws IOException {
        start("tmux");
        tmux.run("set-option", "-g", "mouse", "on");
        report(api, "%2", "waiting Bash");
        tmux.awaitText(PET, "! api");
        String[] rows = tmux.run(
                        "capture-pane", "-p", "-t", PET, ";", "display-message", "-p", "-t", PET, "#{pane_bottom}")
                .split("\n", -1);
        String place = (rows[rows.length - 2].indexOf("api") + 1) + ";" + (Integer.parseInt(rows[rows.length - 1]) + 1);

        client.type("\033[<0;" + place + "M\033[<0;" + place + "m");

        Await.until(
                () -> assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%2"));
        Await.until(() -> assertThat(tmux.run("display-message", "-p", "-t", "%0", "#{pane_active}"))
                .isEqualTo("1"));
    }
}
