package bandmate;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.Needs;
import bandmate.rig.RealTerminal;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("real")
@ExtendWith(WithHome.class)
class RealTerminalsIT {
    @ParameterizedTest
    @ValueSource(strings = {"kitty", "xterm", "mlterm"})
    void thePetWalksToTheRightWithNoTrailAndLeavesNoImageBehind(String name, Home home) throws IOException {
        RealTerminal terminal = new RealTerminal(home, name, "sh", "-c", "\"$0\" --speed 2; sleep 99", Home.launcher());
        terminal.awaitOnePet();
        home.hook("prompt", "");
        Set<Integer> places = new HashSet<>();
        List<Integer> widths = new ArrayList<>();
        Await.until(() -> {
            Rectangle pet = terminal.findPet().orElseThrow();
            places.add(pet.x);
            widths.add(pet.width);
            assertThat(pet.x).isGreaterThan(560);
        });
        assertThat(places).hasSizeGreaterThan(2);
        assertThat(widths).allMatch(width -> width <= RealTerminal.WIDEST_PET);
        home.run("xdotool", "type", "quit\r");
        terminal.awaitNoPet();
    }

    @ParameterizedTest
    @CsvSource({"kitty, false", "xterm, false", "mlterm, false", "kitty, true", "xterm, true", "mlterm, true"})
    void thePaneLeavesNoGhostWhateverTmuxDoes(String name, boolean newTmux, Home home) throws IOException {
        try (TmuxServer tmux = new TmuxServer(
                home, newTmux ? Needs.named("BANDMATE_TEST_NEW_TMUX").toString() : "tmux")) {
            String attach = String.join(" ", tmux.command("new-session", "-A", "-s", "work"));
            RealTerminal terminal = new RealTerminal(
                    home, name, "sh", "-c", attach + "; while [ ! -f again ]; do sleep 0.1; done; " + attach);
            Await.until(() -> assertThat(tmux.run("list-clients")).isNotEmpty());
            assertThat(tmux.bandmateTmux("%0", "--calm").status()).isZero();
            Rectangle first = terminal.awaitOnePet();
            assertThat(first.y).isGreaterThan(280);
            assertThat(tmux.run("display-message", "-p", "-t", "%1", "#{pane_active} #{pane_height}"))
                    .isEqualTo("0 6");

            for (List<String> awayAndBack :
                    List.of(List.of("new-window", "previous-window"), List.of("resize-pane -Z", "resize-pane -Z"))) {
                tmux.run(awayAndBack.get(0).split(" "));
                terminal.awaitNoPet();
                tmux.run(awayAndBack.get(1).split(" "));
                assertThat(terminal.awaitOnePet()).isEqualTo(first);
            }
            tmux.run("refresh-client", "-t", tmux.run("list-clients", "-F", "#{client_tty}"));
            Await.pause(200);
            assertThat(terminal.awaitOnePet())
                    .as("after tmux has painted over it")
                    .isEqualTo(first);
            tmux.run("set-option", "status-position", "top");
            Await.until(() -> assertThat(terminal.awaitOnePet().y - first.y).isBetween(15, 25));
            terminal.resize(600, 330);
            Await.until(() -> assertThat(terminal.awaitOnePet().y).isBetween(170, 270));
            tmux.run("detach-client");
            terminal.awaitNoPet();
            Files.createFile(home.folder.resolve("again"));
            terminal.awaitOnePet();
            assertThat(tmux.text("%0"))
                    .as("nothing was typed into the served pane")
                    .matches("[#$]");

            tmux.run("kill-pane", "-t", "%0");
            terminal.awaitNoPet();
            Await.until(() ->
                    assertThat(tmux.run("list-panes", "-a", "-F", "#{pane_id}")).isEqualTo("%2"));
            assertThat(tmux.run("show-hooks", "-g") + tmux.run("show-hooks", "-gw"))
                    .doesNotContain("bandmate");
        }
    }
}
