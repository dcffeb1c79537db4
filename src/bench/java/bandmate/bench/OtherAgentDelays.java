package bandmate.bench;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.Words;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.OtherAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import bandmate.rig.TmuxServer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long after a key in each real agent that {@code connect} takes a pet shows the right state. */
record OtherAgentDelays(Benchmark bench) {
    private static final int ROUNDS = 4;

    void run() throws IOException {
        for (OtherAgent agent : OtherAgent.values()) {
            if (System.getenv("BANDMATE_TEST_" + agent) == null) {
                bench.report(
                        "the right state of %s: not measured, since BANDMATE_TEST_%s is not set", agent.program, agent);
            } else {
                try (Home home = bench.newHome()) {
                    measure(agent, home);
                }
            }
        }
    }

    private void measure(OtherAgent agent, Home home) throws IOException {
        agent.prepare(home, home.folder);
        home.run(Home.bandmate("connect", agent.program));
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session"));
            terminal.resize(140, 50);
            Await.until(() -> assertThat(tmux.run("list-clients")).contains("140x50"));
            tmux.run("set-option", "-s", "escape-time", "0");
            agent.start(tmux, "%0", "");
            StreamClient pet = new StreamClient(home).show();
            for (int round = 0; round < ROUNDS; round++) {
                TimedUser user = new TimedUser(terminal, pet, delays, 900 + 127L * round);
                user.press("\025").prompt("ASK").expect("a prompt and its dialog", "! ");
                tmux.awaitText("%0", agent.dialog);
                user.press(agent.allow).expect("allowing", "running");
                pet.awaitCaption("done");
                user.prompt("ASK").expect("a prompt and its dialog", "! ");
                tmux.awaitText("%0", agent.dialog);
                user.press(agent.deny).expect("denying", "idle");
                user.press("\025").prompt("SLOW").expect("a prompt", "working");
                user.press("\033");
                if (agent.needsSecondEscape) {
                    new TimedUser(terminal, pet, delays, OtherAgent.ESCAPE_GAP_MILLIS).press("\033");
                }
                user.expect("Esc", "idle");
                user.press("\025").prompt("ERROR").expect("a prompt and its API error", "failed");
            }
        }
        delays.forEach((what, millis) ->
                bench.reportDelays("the right state of " + Words.of(agent) + ", after " + what, millis));
    }
}
