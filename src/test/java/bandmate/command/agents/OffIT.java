package bandmate.command.agents;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.JsonTree;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The installed {@code off}, {@code on} and {@code clear}, with each host. */
@ExtendWith(WithHome.class)
class OffIT {
    private static String output(Home home, String words) {
        Home.Outcome outcome = home.run(Home.bandmate(words.split(" ")));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    @Test
    void statusAndDoctorSaySoAndTheStatusLineIsEmpty(Home home) {
        new HookedAgent(home, "web").reports("waiting Bash");
        assertThat(home.run(Home.bandmate("off", "--for", "soon")).status()).isEqualTo(2);
        assertThat(output(home, "off --for 2h")).startsWith("The pets and the alerts are off until ");

        assertThat(output(home, "status --line")).isEmpty();
        assertThat(output(home, "status")).contains("are off until ", "! web");
        assertThat(output(home, "doctor")).contains("are off until ");
        JsonNode report = JsonTree.parse(output(home, "status --json"));
        assertThat(report.path("off").asBoolean()).isTrue();
        assertThat(Instant.parse(report.path("offUntil").asText()))
                .isAfter(Instant.now().plus(Duration.ofHours(1)));

        output(home, "on");
        assertThat(output(home, "status --line")).startsWith("! web");
        assertThat(output(home, "status --json")).doesNotContain("\"off");
    }

    @Test
    void aStreamSendsHiddenAndThenItsLayoutAgain(Home home) throws IOException {
        StreamClient stream = new StreamClient(home, "--calm").show();
        output(home, "off");
        Await.until(() -> assertThat(stream.of("hidden")).hasSize(1));
        int layouts = stream.of("layout").size();
        output(home, "on");
        Await.until(() -> assertThat(stream.of("layout")).hasSizeGreaterThan(layouts));
    }

    @Test
    void aPromptThatStartsWhileItIsOffTakesOnAndThenGivesItsHint(Home home) throws IOException {
        output(home, "off");
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, Home.bandmate())) {
            Await.until(() -> assertThat(terminal.text()).isEqualTo(">"));
            terminal.type("on\r");
            terminal.awaitText("Plink · idle");
            terminal.awaitText("For a Pokémon");
            terminal.type("off\r");
            Await.until(
                    () -> assertThat(terminal.text()).doesNotContain("Plink").endsWith("\n>"));
        }
    }

    @Test
    void aPaneGivesItsRowsBackAndTakesThemAgain(Home home) throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux");
                PseudoTerminal terminal =
                        new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session"))) {
            terminal.awaitText("[0]");
            tmux.bandmateTmux("%0");
            tmux.awaitText("%1", "Plink");
            String height = heightOfPane(tmux);

            output(home, "off");
            Await.until(() -> assertThat(heightOfPane(tmux) + tmux.text("%1")).isEqualTo("1"));
            output(home, "on");
            tmux.awaitText("%1", "Plink");
            Await.until(() -> assertThat(heightOfPane(tmux)).isEqualTo(height));
        }
    }

    private static String heightOfPane(TmuxServer tmux) {
        return tmux.run("display-message", "-p", "-t", "%1", "#{pane_height}");
    }

    @Test
    void clearEndsTheFailureOfACommandOutsideTmux(Home home) {
        home.run(Home.bandmate("run", "--", "false"));
        home.run(Home.bandmate("run", "--", "true"));
        Status.await(home, "false failed", "true done");
        assertThat(home.run(Home.bandmate("clear", "nobody")).status()).isOne();

        assertThat(output(home, "clear false")).isEqualTo("Cleared false.\n");
        assertThat(Status.summary(home)).containsExactly("true done");
        output(home, "clear");
        assertThat(output(home, "status --line")).isEmpty();
    }
}
