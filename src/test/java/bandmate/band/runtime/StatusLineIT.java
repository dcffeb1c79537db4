package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.process.Programs;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(WithHome.class)
class StatusLineIT {
    private Home home;
    private Process pet;

    @BeforeEach
    void startAPetAndAskOnce(Home scratch) throws IOException {
        home = scratch;
        PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, Home.bandmate());
        terminal.awaitText("idle");
        pet = terminal.process;
        home.run(Home.bandmate("status", "--line"));
    }

    /** A JVM that starts fails on this option. */
    private Home.Outcome lineWithoutJava() {
        return home.run("env", "BANDMATE_JAVA_OPTIONS=-Xmx1", Home.launcher(), "status", "--line");
    }

    @Test
    void aRunningPetAnswersWithNoJvmAndKeepsUpWithEachChange() {
        HookedAgent agent = new HookedAgent(home, "caf\u00e9 %s#1").reports("start", "prompt");
        Await.until(() -> assertThat(lineWithoutJava()).isEqualTo(new Home.Outcome(0, "", "")));

        agent.reports("done");
        Await.until(() -> assertThat(lineWithoutJava().out()).startsWith("caf\u00e9 %s♯1 done"));

        home.run(Home.bandmate("off"));
        Await.until(() -> assertThat(lineWithoutJava()).isEqualTo(new Home.Outcome(0, "", "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"STOP", "KILL"})
    void aPetThatHasStoppedIsNotBelieved(String signal) {
        Await.until(() -> assertThat(lineWithoutJava().status()).isZero());
        Programs.signal(signal, List.of(pet.pid()));

        new HookedAgent(home, "web").reports("start", "prompt", "done");

        Await.until(() ->
                assertThat(home.run(Home.bandmate("status", "--line")).out()).startsWith("web done"));
    }
}
