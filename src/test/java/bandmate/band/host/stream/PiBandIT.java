package bandmate.band.host.stream;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.OtherAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The band above the real pi's prompt. */
@Tag("agent")
@ExtendWith(WithHome.class)
class PiBandIT {
    private static final String PI = "%0";
    private static final String CLEAR_SCROLLBACK = "\033[3J";

    private Home home;

    @BeforeEach
    void connect(Home scratch) throws IOException {
        home = scratch;
        home.skipPetHint();
        OtherAgent.PI.prepare(home);
        home.run(Home.bandmate("connect", "pi"));
    }

    private TmuxServer startInTmux() throws IOException {
        TmuxServer tmux = new TmuxServer(home, "tmux");
        new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session"));
        Await.until(() -> assertThat(tmux.run("list-clients")).contains("80x24"));
        tmux.enter(PI, "pi");
        Await.patiently(() -> assertThat(tmux.text(PI)).contains("Plink · idle"));
        return tmux;
    }

    private static void awaitNoBand(TmuxServer tmux) {
        Await.until(() -> assertThat(tmux.text(PI)).doesNotContain("Plink ·"));
    }

    @Test
    void theBandFollowsItsAgentTakesCommandsAndMakesWayForAPane() throws IOException {
        try (TmuxServer tmux = startInTmux()) {
            tmux.enter(PI, "ASK");
            tmux.awaitText(PI, "waiting for you");
            tmux.run("send-keys", "-t", PI, "Enter");
            tmux.awaitText(PI, "running");

            // The picker is a dialog too, but the user opened it.
            tmux.enter(PI, "/bandmate pick");
            tmux.awaitText(PI, "Find a pet");
            assertThat(Status.summary(home)).noneMatch(agent -> agent.endsWith("waiting"));
            tmux.enter(PI, "plink");
            tmux.awaitText(PI, "Choose your pet");
            tmux.run("send-keys", "-t", PI, "Enter");
            tmux.awaitText(PI, "Welcome, Plink");
            tmux.awaitText(PI, "done");

            tmux.enter(PI, "/bandmate");
            tmux.awaitText(PI, "Adopt a Pokémon");
            tmux.enter(PI, "/bandmate hide");
            awaitNoBand(tmux);
            tmux.enter(PI, "/bandmate show");
            tmux.awaitText(PI, "Plink ·");

            tmux.enter(PI, "/bandmate pane");
            awaitNoBand(tmux);
            tmux.awaitText("%1", "Plink");
            tmux.enter(PI, "/bandmate pane off");
            tmux.awaitText(PI, "Plink ·");
        }
    }

    @Test
    void anotherAgentsPetVisitsWhileItWaitsAndAClickOnItJumpsThere() throws IOException {
        home.run(Home.bandmate("set", "calm", "on"));
        try (TmuxServer tmux = startInTmux()) {
            tmux.run("new-window", "-d", HookedAgent.waitingScript("shop") + "; read line");
            Await.until(() -> assertThat(tmux.text(PI)).contains("! shop needs").containsPattern("(?m)! shop *$"));
            List<String> screen = tmux.text(PI).lines().toList();
            String label = screen.stream()
                    .filter(line -> line.stripTrailing().endsWith("! shop"))
                    .findFirst()
                    .orElseThrow();
            // The terminal counts from 1, so this is the row above the label.
            String onVisitor = "\033[<0;" + (label.lastIndexOf("shop") + 1) + ";" + screen.indexOf(label);

            tmux.run("send-keys", "-t", PI, "-l", onVisitor + "M" + onVisitor + "m");

            Await.until(
                    () -> assertThat(tmux.run("display", "-p", "#{pane_id}")).contains("%1"));
            tmux.enter("%1", "yes");
            Await.until(() -> assertThat(tmux.text(PI)).doesNotContain("shop"));
        }
    }

    @Test
    void aQuestionOfAnEarlierExtensionAtTheEndOfARunIsAWait() throws IOException {
        Files.writeString(
                home.folder.resolve(".pi/agent/extensions/a-plan.ts"),
                "export default pi => pi.on('agent_end', (_, context) => context.ui.select('What next?', ['Go']))");
        try (TmuxServer tmux = startInTmux()) {
            tmux.enter(PI, "hello");
            tmux.awaitText(PI, "waiting for you");

            tmux.run("send-keys", "-t", PI, "Enter");
            tmux.awaitText(PI, "Plink · done");
        }
    }

    @Test
    void theCaptionShowsAFullContextAndThePetEndsWithPi() throws IOException {
        Path models = home.folder.resolve(".pi/agent/models.json");
        Files.writeString(models, Files.readString(models).replace("\"any\"", "\"any\",\"contextWindow\":1000"));
        Files.writeString(models.resolveSibling("settings.json"), "{\"compaction\":{\"enabled\":false}}");
        try (TmuxServer tmux = startInTmux()) {
            tmux.enter(PI, "hello");
            tmux.awaitText(PI, "context 100%");

            tmux.enter(PI, "/quit");
            Await.until(() -> assertThat(home.runtime().resolve("pets")).isEmptyDirectory());
        }
    }

    @Test
    void imagesNeitherDisturbTypingNorClearTheScrollback() throws IOException {
        home.environment.put("KITTY_WINDOW_ID", "1");
        PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, "pi", "--tui-mode", "regular");
        Await.patiently(() -> assertThat(terminal.received()).contains("Plink · idle", "\033_Ga=T"));
        terminal.forgetReceived();

        terminal.type("LONG\r");
        terminal.awaitText("working");
        terminal.type("typed meanwhile");
        terminal.awaitText("typed meanwhile");
        terminal.awaitText("done");

        assertThat(terminal.text()).contains("\ntyped meanwhile").containsOnlyOnce("Plink ·");
        assertThat(terminal.received()).doesNotContain(CLEAR_SCROLLBACK);
    }

    @Test
    void aBandThatIsPushedOutOfTheWindowKeepsStill() throws IOException {
        Files.writeString(home.folder.resolve(".pi/agent/extensions/tall.ts"), """
            export default pi => pi.on('agent_start', (_, context) => context.ui.setWidget('tall',
              () => ({ render: () => [...Array(30).keys()].map(row => `row ${row}`), invalidate() {} }), { placement: 'belowEditor' }))
            """);
        PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "pi", "--tui-mode", "regular");
        Await.patiently(() -> assertThat(terminal.text()).contains("Plink · idle"));
        terminal.type("hello\r");
        Await.until(() -> assertThat(Status.summary(home)).anyMatch(agent -> agent.endsWith("done")));
        terminal.forgetReceived();

        IntStream.range(0, 3).forEach(poke -> home.run(Home.bandmate("event", "poke")));
        Status.summary(home);

        assertThat(terminal.text()).contains("row 29").doesNotContain("Plink");
        assertThat(terminal.received()).doesNotContain(CLEAR_SCROLLBACK);
    }

    @Test
    void printModeReportsItsTurnButStartsNoPet() throws IOException {
        Home.Outcome printed = home.run("env", "pi", "--print", "hello");

        assertThat(printed.out().strip()).isEqualTo("word word word word word");
        assertThat(printed.err()).isEmpty();
        assertThat(home.inbox()).containsPattern("(?s)\tprompt\n.*\tdone\n.*\tend\n");
        assertThat(home.runtime().resolve("pets")).doesNotExist();
    }

    @Test
    void piGoesOnQuietlyOnceBandmateIsDeleted() throws IOException {
        Files.writeString(home.folder.resolve(".pi/agent/extensions/bandmate/launcher.json"), "[\"/no/bandmate\"]");
        PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "pi");
        Await.patiently(() -> assertThat(home.inbox()).contains("\tstart\n"));

        terminal.type("/bandmate status\r");

        terminal.awaitText("bandmate is not installed");
        assertThat(terminal.text()).doesNotContainIgnoringCase("error");
    }
}
