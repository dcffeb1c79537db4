package bandmate.terminal.graphics;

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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("terminal")
@ExtendWith(WithHome.class)
class RealTerminalsIT {
    /** In text Plink is wider. */
    private static final int WIDEST_IN_PIXELS = 75;

    @ParameterizedTest
    @CsvSource({
        "kitty, '', true",
        "new kitty, '', true",
        "new kitty, tmux, true",
        "xterm, '', true",
        "mlterm, '', true",
        "foot, '', true",
        "foot, tmux, true",
        "konsole, '', true",
        "konsole, tmux, true",
        "xterm.js, '', true",
        "xterm.js without images, '', false",
        "alacritty, '', false",
        "vte, '', false",
        "vte, screen, false",
        "plain xterm, tmux, false",
        "mlterm, zellij, false"
    })
    void thePetWalksToTheRightWithNoTrailAndLeavesNoImageBehind(
            String name, String multiplexer, boolean inPixels, Home home) throws IOException {
        Path script = Files.writeString(
                home.folder.resolve("run"),
                "#!/bin/sh\n'" + Home.launcher() + "' --speed 1.5 --seed 2; : >left; read line\n");
        script.toFile().setExecutable(true);
        RealTerminal terminal = new RealTerminal(home, name, inside(multiplexer, script.toString(), home));
        // A terminal that is slow to say what it is gets text at first.
        Await.until(() -> assertThat(terminal.awaitOnePet().width < WIDEST_IN_PIXELS)
                .as("pixels")
                .isEqualTo(inPixels));
        home.hook("prompt", "");

        Set<Integer> places = new HashSet<>();
        List<Integer> widths = new ArrayList<>();
        Await.until(() -> {
            Rectangle pet = terminal.findPet().orElseThrow();
            places.add(pet.x);
            widths.add(pet.width);
            assertThat(pet.x).isGreaterThan(500);
        });
        assertThat(places).hasSizeGreaterThan(2);
        assertThat(widths).allMatch(width -> width <= (inPixels ? WIDEST_IN_PIXELS : RealTerminal.WIDEST_PET));

        home.run("xdotool", "type", "quit\r");
        Await.until(() -> assertThat(home.folder.resolve("left")).exists());
        terminal.awaitNoPet();
        // A multiplexer's server is no child of ours, and ends with its last program.
        home.run("xdotool", "type", "\r");
    }

    private static String[] inside(String multiplexer, String script, Home home) throws IOException {
        switch (multiplexer) {
            case "tmux" -> {
                TmuxServer tmux = new TmuxServer(home, "tmux");
                home.onClose(tmux::close);
                return tmux.command("new-session", script);
            }
            case "screen" -> {
                Needs.programs("screen");
                home.environment.put("SCREENDIR", home.folder + "/screens");
                home.onClose(() -> home.run("screen", "-X", "quit"));
                return new String[] {"screen", "-U", script};
            }
            case "zellij" -> {
                Files.writeString(
                        home.folder.resolve("zellij.kdl"),
                        "default_shell \"" + script
                                + "\"\ndefault_layout \"compact\"\npane_frames false\nshow_startup_tips false\nshow_release_notes false\nsession_serialization false\non_force_close \"quit\"\n");
                home.environment.put("ZELLIJ_SOCKET_DIR", home.folder + "/zellij");
                return new String[] {Needs.named("BANDMATE_TEST_ZELLIJ").toString(), "--config", "zellij.kdl"};
            }
            default -> {
                return new String[] {script};
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "kitty, false",
        "xterm, false",
        "mlterm, false",
        "foot, false",
        "kitty, true",
        "xterm, true",
        "mlterm, true"
    })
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
                    .isEqualTo("0 4");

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
            // An image that touched the screen's last row would scroll it, so those keep a row spare.
            boolean spare = !name.equals("kitty");
            Await.until(() -> assertThat(tmux.run("display-message", "-p", "-t", "%1", "#{pane_height}"))
                    .isEqualTo(spare ? "5" : "4"));
            Await.until(() -> assertThat(terminal.awaitOnePet().y - first.y).isBetween(spare ? 0 : 15, spare ? 0 : 25));
            terminal.resize(600, 330);
            Await.until(() -> assertThat(terminal.awaitOnePet().y).isBetween(170, 300));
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
