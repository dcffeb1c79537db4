package bandmate.band.host.prompt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.process.Programs;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.SpriteServer;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import bandmate.terminal.tty.Ansi;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The installed launcher above its prompt, on a pseudo-terminal. */
@ExtendWith(WithHome.class)
class PromptIT {
    /** In pixels, where the screen has only the text. */
    private static final String BAND = "Plink · idle\n\n\n>";

    private Home home;
    private Path trace;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        home.skipPetHint();
        trace = home.folder.resolve("trace");
        home.environment.put("BANDMATE_TRACE", trace.toString());
    }

    private PseudoTerminal start(PseudoTerminal.Brand brand, String options) throws IOException {
        PseudoTerminal terminal =
                new PseudoTerminal(home, brand, "sh", "-c", "printf before; exec \"$0\" " + options, Home.launcher());
        awaitBandOver(">", terminal);
        return terminal;
    }

    private static void awaitBandOver(String prompt, PseudoTerminal terminal) {
        Await.until(
                () -> assertThat(terminal.text()).containsPattern("Plink · idle.*\n.*\n.*\n" + Pattern.quote(prompt)));
    }

    private static Set<String> imagesIn(String output, String action) {
        return Pattern.compile("\033_G" + action + "[^;\033]*?\\bi=(\\d+)")
                .matcher(output)
                .results()
                .map(id -> id.group(1))
                .collect(Collectors.toSet());
    }

    private void awaitTrace(String text) {
        Await.until(() -> assertThat(trace).content().contains(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit\r", "\003", "\004", "TERM", "HUP"})
    void howeverItEndsTheTerminalIsAsItWasFound(String ending) throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.KITTY, "--mouse")) {
            if (ending.matches("[A-Z]+")) {
                Programs.signal(ending, List.of(terminal.process.pid()));
            } else {
                terminal.type(ending);
            }
            assertThat(terminal.awaitExit()).isZero();
            Await.until(() -> assertThat(terminal.received()).endsWith(Ansi.MOUSE_OFF + Ansi.SHOW_CURSOR));
            assertThat(terminal.text()).isEqualTo("before");
            assertThat(terminal.isInItsFirstMode()).isTrue();
            assertThat(imagesIn(terminal.received(), "a=d,d=I"))
                    .isNotEmpty()
                    .isEqualTo(imagesIn(terminal.received(), "a=t"));
            assertThat(home.runtime().resolve("pets")).isEmptyDirectory();
        }
    }

    @Test
    void typingIsUndisturbedAndCompletedWhileThePetMoves() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.PLAIN, "--speed 5")) {
            for (char key : "x".repeat(100).toCharArray()) {
                terminal.type(String.valueOf(key));
                Await.pause(5);
            }
            awaitBandOver("> " + "x".repeat(78) + "\n" + "x".repeat(22), terminal);
            terminal.type("\025pet geng\t");
            terminal.awaitText("> pet gengar");
            terminal.type("\025hel\t\r");
            terminal.awaitText("\n  quit   ");
            assertThat(terminal.received()).doesNotContain(Ansi.MOUSE_ON);
        }
    }

    @Test
    void aClickOnThePetPokesIt() throws IOException {
        try (PseudoTerminal terminal =
                start(PseudoTerminal.Brand.KITTY, "--mouse --brain fixed --no-portrait --speed 0.1")) {
            terminal.type("\033[<0;70;4M\033[<0;70;4mstatus\r");
            terminal.awaitText("No agent is running");
            assertThat(trace).content().doesNotContain("\"act\"");
            Await.until(() -> {
                terminal.type("\033[<0;33;4M\033[<0;33;4m");
                assertThat(trace).content().contains("\"act\"");
            });
        }
    }

    @Test
    void aLegacyMouseReportIsAClickAndTypesNothing() throws IOException {
        try (PseudoTerminal terminal =
                start(PseudoTerminal.Brand.KITTY, "--mouse --brain fixed --no-portrait --speed 0.1")) {
            terminal.type("sta\033[M \377$\033[M#\377$\033[15~tus\r".getBytes(ISO_8859_1));
            terminal.awaitText("No agent is running");
            assertThat(trace).content().doesNotContain("\"act\"");

            Await.until(() -> {
                terminal.type("\033[M A$\033[M#A$");
                assertThat(trace).content().contains("\"act\"");
            });
        }
    }

    @Test
    void aHookSendsThePetToWatchAndWaitingIsShown() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.XTERM, "--speed 10")) {
            home.hook("prompt", "{\"session_id\":\"a\",\"x\":1}");
            awaitTrace("\"watch\"");
            assertThat(Home.trace(trace))
                    .anyMatch(line -> line.path("column").asInt() > 30
                            && line.path("state").asText().equals("watch"));
            home.run(Home.bandmate("event", "waiting", "--session", "a"));
            terminal.awaitText("! waiting for you");
        }
    }

    @Test
    void ctrlZGivesTheTerminalBackUntilFg() throws IOException {
        Needs.programs("bash");
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, "bash", "--norc")) {
            terminal.type(Home.launcher() + "\r");
            terminal.awaitText(BAND);
            terminal.type("half\032");
            terminal.awaitText("Stopped");
            assertThat(terminal.text()).doesNotContain("Plink");
            terminal.type("fg\r");
            terminal.awaitText(BAND + " half");
        }
    }

    @Test
    void aClearedScreenIsDrawnAgainWithItsImages() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.KITTY, "--calm")) {
            terminal.forgetReceived();
            terminal.type("\014");
            Await.until(() -> assertThat(terminal.text()).isEqualTo("\n      " + BAND));
            // The band notices a clear by the cursor's move, so it must first have asked where the cursor is.
            Await.until(() -> assertThat(terminal.received()).containsSubsequence("a=t", Ansi.ASK_CURSOR));
            terminal.forgetReceived();
            terminal.clear();
            Await.until(() -> assertThat(terminal.text()).isEqualTo("\n      " + BAND));
            Await.until(() -> assertThat(terminal.received()).contains("a=t"));
        }
    }

    @Test
    void aTerminalThatAnswersLateGetsTextAndThenPixelsAndNoAnswerIsTyped() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.MUTE, Home.bandmate())) {
            Await.until(() -> assertThat(terminal.received()).contains(Ansi.ASK_ATTRIBUTES));
            terminal.type("early");
            terminal.awaitText("▄");
            terminal.answerLateAs(PseudoTerminal.Brand.KITTY);
            Await.until(() -> assertThat(terminal.text().strip()).isEqualTo(BAND + " early"));
            Await.until(() -> assertThat(terminal.received()).contains("a=p"));
        }
    }

    @Test
    void aTerminalThatStopsReadingIsNotOwedTheFramesItMissedAndCannotKeepUsAlive() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.PLAIN, "--speed 50")) {
            terminal.stopReading();
            awaitBlocked();
            Await.pause(2_000);
            long blockedAt = lastTracedMillis();
            terminal.forgetReceived();
            terminal.resumeReading();
            Await.until(() -> assertThat(lastTracedMillis()).isGreaterThan(blockedAt + 100_000));
            assertThat(terminal.received().split(Pattern.quote(Ansi.BEGIN_UPDATE), -1).length)
                    .isLessThan(60);
            terminal.stopReading();
            awaitBlocked();
            terminal.process.destroy();
            terminal.awaitExit();
            assertThat(terminal.isInItsFirstMode()).isTrue();
            terminal.resumeReading();
        }
    }

    private long lastTracedMillis() throws IOException {
        List<JsonNode> lines = Home.trace(trace);
        return lines.get(lines.size() - 1).path("ms").asInt();
    }

    /** The longest nap takes under two seconds at this speed. */
    private void awaitBlocked() {
        Await.until(() -> {
            long size = Files.size(trace);
            Await.throughout(2_000, () -> assertThat(trace).hasSize(size));
        });
    }

    @Test
    void whenTheTerminalVanishesTheProcessEnds() throws IOException {
        PseudoTerminal terminal = start(PseudoTerminal.Brand.KITTY, "");
        terminal.close();
        terminal.awaitExit();
        assertThat(home.runtime().resolve("pets")).isEmptyDirectory();
    }

    @Test
    void aStormOfResizesDownToOneCellEndsInAWholeBand() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.XTERM, "--speed 5")) {
            RandomGenerator chance = new SplittableRandom(1);
            for (int resize = 0; resize < 200; resize++) {
                terminal.resize(
                        resize % 20 == 0 ? 1 : chance.nextInt(1, 120), resize % 20 == 0 ? 1 : chance.nextInt(1, 30));
                Await.pause(resize % 20 == 0 ? 80 : 3);
            }
            terminal.resize(80, 24);
            terminal.type("\014ok");
            Await.until(() -> assertThat(terminal.text().strip()).isEqualTo(BAND + " ok"));
        }
    }

    @Test
    void aChangeOfFontSizeChangesThePicturesSize() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.XTERM, "--no-portrait")) {
            terminal.changeFont(18, 36);
            Await.until(() -> assertThat(terminal.received())
                    .containsPattern("\"1;1;\\d+;72#")
                    .containsPattern("\"1;1;\\d+;144#"));
        }
    }

    @Test
    void ourOwnPetStandsInUntilADownloadLandsAndAfterOneFails() throws IOException {
        try (SpriteServer server = new SpriteServer().withPet("0133")) {
            home.serveFrom(server.address());
            try (PseudoTerminal terminal = start(PseudoTerminal.Brand.KITTY, "--pet gengar")) {
                terminal.awaitText("no sky art for Gengar");
                terminal.type("pet eevee\r");
                terminal.awaitText("Eevee · idle");
                assertThat(terminal.text()).contains("art is by Artist[2J");
                assertThat(home.run(Home.bandmate("config", "get", "pet")).out())
                        .isEqualTo("eevee\n");
            }
        }
    }

    @Test
    void aScriptCanDriveItInATmuxWithNoClient() {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            tmux.run("new-session", "-d");
            tmux.enter("%0", Home.launcher() + "; echo left $?");
            tmux.awaitText("%0", "\n>");
            tmux.enter("%0", "quit");
            tmux.awaitText("%0", "left 0");
        }
    }

    @Test
    void withoutATerminalItSaysSo() {
        Home.Outcome outcome = home.run(Home.bandmate());
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("needs a terminal").hasLineCount(1);
    }

    @Test
    void aTmuxThatHangsHoldsUpNeitherTypingNorCommands() throws IOException {
        Files.writeString(home.folder.resolve("tmux"), "#!/bin/sh\n[ ! -f slow ] || { : >hung; exec sleep 60; }\n")
                .toFile()
                .setExecutable(true);
        home.environment.merge("PATH", home.folder.toString(), (rest, first) -> first + ":" + rest);
        home.environment.putAll(Map.of("TMUX", "/none,1,0", "TMUX_PANE", "%0"));
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.PLAIN, "")) {
            Files.createFile(home.folder.resolve("slow"));
            Programs.signal("WINCH", List.of(terminal.process.pid()));
            Await.until(() -> assertThat(home.folder.resolve("hung")).exists());
            List<ProcessHandle> hung = terminal.process.children().toList();

            terminal.type("status\rstill here");
            terminal.awaitText("No agent is running");
            terminal.awaitText("> still here");
            assertThat(hung).anyMatch(ProcessHandle::isAlive);
        }
    }

    @Test
    void aTmuxThatNoVariableTellsOfGetsTextAndKeepsItsTitle() {
        try (TmuxServer tmux =
                new TmuxServer(home, Needs.named("BANDMATE_TEST_NEW_TMUX").toString())) {
            tmux.run("new-session", "-d", ";", "select-pane", "-T", "mine");
            tmux.enter("%0", "env -u TMUX -u TMUX_PANE -u TERM_PROGRAM TERM=xterm-256color " + Home.launcher());
            tmux.awaitText("%0", "\n>");

            assertThat(tmux.text("%0")).contains("▄").doesNotContain("SIXEL");
            assertThat(tmux.run("display-message", "-p", "#{pane_title}")).isEqualTo("mine");
        }
    }

    @Test
    void aPaneLeavesTwoThirdsOfASmallWindowAndFollowsItsSize() throws IOException {
        try (TmuxServer tmux = new TmuxServer(
                        home, Needs.named("BANDMATE_TEST_NEW_TMUX").toString());
                PseudoTerminal terminal =
                        new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, tmux.command("new-session"))) {
            terminal.resize(80, 12);
            Await.until(() -> assertThat(tmux.run("list-clients")).contains("80x12"));
            tmux.bandmateTmux("%0", "--rows", "9");
            tmux.awaitText("%1", "Plink");
            assertThat(tmux.run("list-panes", "-F", "#{pane_height}")).isEqualTo("7\n3");
            Await.until(() -> assertThat(tmux.run("show-options", "-pv", "-t", "%1", "allow-passthrough"))
                    .isEqualTo("all"));

            terminal.resize(80, 40);
            Await.until(() ->
                    assertThat(tmux.run("list-panes", "-F", "#{pane_height}")).isEqualTo("29\n9"));
        }
    }

    @Test
    void thePickerPreviewsInPixelsKeepsWhatWasTypedAheadAndFreesItsImages() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, Home.bandmate("pick"))) {
            terminal.type("pli");
            terminal.awaitText("Find: pli");
            Await.until(() -> assertThat(terminal.received()).contains("a=p"));
            terminal.type("\r");

            terminal.awaitText("Welcome, Plink");
            assertThat(imagesIn(terminal.received(), "a=d,d=I")).isEqualTo(imagesIn(terminal.received(), "a=t"));
            assertThat(terminal.received()).doesNotContain("▄");
        }
    }

    @Test
    void aSixelPetFollowsTheTerminalToALightTheme() throws IOException {
        try (PseudoTerminal terminal = start(PseudoTerminal.Brand.XTERM, "--calm")) {
            String cream = ";2;100;100;80";
            assertThat(terminal.received()).doesNotContain(cream);

            terminal.background = "ffff/ffff/cccc";
            Await.until(() -> assertThat(terminal.received()).contains(cream));
            assertThat(terminal.text()).doesNotContain("rgb");
        }
    }
}
