package bandmate.band.host.pane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.process.ProcFiles;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.Kitty;
import bandmate.rig.Status;
import bandmate.rig.WithHome;
import bandmate.rig.Zellij;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pet's pane in real kitty and zellij. {@link RealTerminalsIT} has tmux's. */
@Tag("terminal")
@ExtendWith(WithHome.class)
class PaneIT {
    private static final String SHELL = "PS1='$ ' exec /bin/sh";

    private static void awaitPetRows(Kitty kitty, Integer... allowed) {
        Await.until(() -> assertThat(kitty.windows())
                .filteredOn(window -> window.path("title").asText().equals("bandmate"))
                .singleElement()
                .satisfies(pet -> assertThat(pet.path("lines").asInt()).isIn((Object[]) allowed)));
    }

    private static void click(Home home, Rectangle pet) {
        home.run("xdotool", "mousemove", "" + (int) pet.getCenterX(), "" + (int) pet.getCenterY(), "click", "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kitty", "new kitty"})
    void inKittyItKeepsItsRowsAndTheFocusTogglesAndClosesWithItsWindow(String name, Home home) throws IOException {
        assumeTrue(
                ProcFiles.isPresent() || name.equals("kitty"),
                "the newer kitty's system has no ps to use instead of /proc");
        Kitty kitty = new Kitty(home, name, SHELL);
        kitty.type(1, Home.launcher() + " pane --calm; " + Home.launcher() + " pane; echo opened $?");
        Await.until(() -> assertThat(kitty.text(1)).contains("opened 0"));
        awaitPetRows(kitty, 4);
        assertThat(kitty.screen.awaitOnePet().y).isGreaterThan(280);
        assertThat(kitty.focusedWindow()).isEqualTo(1);

        kitty.screen.resize(700, 640);
        Await.until(
                () -> assertThat(kitty.windows().get(0).path("lines").asInt()).isGreaterThan(26));
        awaitPetRows(kitty, 4);
        home.run(Home.bandmate("off"));
        kitty.screen.awaitNoPet();
        // An older kitty gives no window less than a tenth of the tab.
        awaitPetRows(kitty, 1, 2, 3);
        home.run(Home.bandmate("on"));
        awaitPetRows(kitty, 4);

        kitty.type(1, Home.launcher() + " pane toggle");
        Await.until(() -> assertThat(kitty.windows()).hasSize(1));
        kitty.screen.awaitNoPet();
        kitty.type(1, Home.launcher() + " pane toggle");
        awaitPetRows(kitty, 4);

        kitty.openTab(SHELL);
        kitty.control("close-window", "--match", "id:1");
        Await.until(() -> assertThat(kitty.windows()).hasSize(1));
    }

    @Test
    void inKittyAKeyGivesTheFocusBackAndAClickGoesToTheAgent(Home home) throws IOException {
        Kitty kitty = new Kitty(home, "kitty", Home.launcher() + " pane --calm; " + SHELL);
        awaitPetRows(kitty, 4);
        kitty.screen.awaitOnePet();
        kitty.control("focus-window", "--match", "id:2");
        kitty.type(2, "lost");
        Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(1));

        kitty.control("launch", "--type=tab", "--keep-focus", "/bin/sh", "-c", HookedAgent.waitingIn("web")[2]);
        Await.until(() -> assertThat(kitty.text(2)).contains("web needs permission"));
        click(home, kitty.screen.awaitOnePet());
        Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(3));
    }

    @Test
    void aTabThatKittyWouldRearrangeIsLeftAlone(Home home) throws IOException {
        Kitty kitty = new Kitty(home, "kitty", SHELL);
        kitty.control("launch", "/bin/sh", "-c", Home.launcher() + " pane; read line");

        Await.until(() -> assertThat(kitty.text(2)).contains("only in its splits layout"));
        assertThat(kitty.windows()).hasSize(2);
    }

    @Test
    void inZellijItTakesFewRowsGivesTheFocusBackTogglesAndClosesWithItsPane(Home home) throws IOException {
        Zellij zellij = new Zellij(home);
        Kitty kitty = new Kitty(home, "kitty", "read line; " + zellij.script());
        kitty.screen.resize(900, 660);
        kitty.type(1, "");
        zellij.awaitStart();

        zellij.type(Home.launcher() + " pane --calm; echo opened $?");
        Await.until(() -> assertThat(kitty.text(1)).contains("opened 0", "Plink"));
        List<String> lines = kitty.text(1).lines().toList();
        assertThat(lines.stream()
                        .dropWhile(line -> !line.contains("┌ bandmate"))
                        .skip(1)
                        .takeWhile(line -> line.startsWith("│")))
                .hasSizeBetween(6, 7);
        assertThat(zellij.focusedPane()).isEqualTo("terminal_0");

        zellij.act("new-tab");
        // Zellij can hang if it is asked about its clients while it opens a tab.
        Await.until(() -> assertThat(kitty.text(1)).contains("Tab #2"));
        Await.until(() -> assertThat(zellij.focusedPane()).isEqualTo("terminal_2"));
        zellij.type(HookedAgent.waitingScript("web"));
        Status.await(home, "web waiting");
        zellij.act("go-to-tab", "1");
        Await.until(() -> assertThat(kitty.text(1)).contains("web needs permission"));
        click(home, kitty.screen.awaitOnePet());
        // Asking zellij meanwhile could make it drop the jump's commands.
        Await.until(() -> assertThat(kitty.text(1)).contains("CLAUDE_PID"));
        zellij.act("go-to-tab", "1");
        Await.until(() -> assertThat(zellij.focusedPane()).isEqualTo("terminal_0"));

        zellij.type(Home.launcher() + " pane toggle");
        Await.until(() -> assertThat(kitty.text(1)).doesNotContain("┌ bandmate"));
        zellij.type(Home.launcher() + " pane toggle; echo again $?");
        Await.until(() -> assertThat(kitty.text(1)).contains("again 0", "┌ bandmate"));
        zellij.type("exit");
        Await.until(() -> assertThat(zellij.focusedPane()).isEqualTo("terminal_2"));
        assertThat(home.runtime().resolve("pets")).isEmptyDirectory();
    }
}
