package bandmate.command.agents;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.Kitty;
import bandmate.rig.Needs;
import bandmate.rig.RealTerminal;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import bandmate.rig.Zellij;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jumps in real terminals, under a window manager. */
@Tag("terminal")
@ExtendWith(WithHome.class)
class JumpIT {
    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    private static String agent(String project) {
        return HookedAgent.waitingIn(project)[2];
    }

    /** It runs in none of the terminals, as from a desktop's key binding. */
    private String jump(String label) {
        return home.run(Home.bandmate("jump", label)).out();
    }

    private void awaitActiveWindow(String title) {
        Await.until(() -> assertThat(
                        home.run("xdotool", "getactivewindow", "getwindowname").out())
                .isEqualTo(title + "\n"));
    }

    private static String titled(String title, String script) {
        return "printf '\\033]2;" + title + "\\007'; " + script;
    }

    @ParameterizedTest
    @ValueSource(strings = {"kitty", "new kitty"})
    void itGoesToKittysTabsAndThroughThemToTmuxsPanes(String name) throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            Kitty kitty = new Kitty(home, name, agent("web"));
            kitty.openTab(String.join(" ", tmux.command("new-session", "-s", "work")));
            Await.until(() -> assertThat(kitty.text(2)).contains("work"));
            kitty.type(2, "tmux new-window -d '" + agent("api") + "'");
            kitty.openTab(Home.launcher() + " run --label make -- false; read line");
            Status.await(home, "web waiting", "api waiting", "make failed");

            assertThat(jump("web")).isEmpty();
            Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(1));
            assertThat(jump("make")).as("a command that has exited").isEmpty();
            Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(3));
            Status.await(home, "web waiting", "api waiting");

            // The newer kitty's system has a tmux of its own, which ours cannot talk to.
            if (name.equals("kitty")) {
                assertThat(jump("api")).isEmpty();
                Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(2));
                assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%1");
            }
        }
    }

    @Test
    void aKittyWithNoRemoteControlIsRaisedAndItsSettingIsNamedOnce() throws IOException {
        RealTerminal screen = new RealTerminal(home).withWindowManager();
        screen.open("kitty", "/bin/sh", "-c", titled("kitty", agent("web")));
        awaitActiveWindow("kitty");
        screen.open("plain xterm", "/bin/sh", "-c", titled("other", "read line"));
        awaitActiveWindow("other");
        Status.await(home, "web waiting");

        assertThat(jump("web")).contains("in kitty", "bell", "allow_remote_control", "listen_on");
        awaitActiveWindow("kitty");
        assertThat(jump("web")).contains("in kitty", "bell").doesNotContain("listen_on");
        assertThat(home.folder.resolve(".config/kitty/kitty.conf")).doesNotExist();
    }

    @Test
    void itFindsAPaneUnderAFloatingOneInAnotherOfZellijsTabsInsideAKittyTab() throws IOException {
        Zellij zellij = new Zellij(home);
        Kitty kitty = new Kitty(home, "kitty", zellij.script());
        zellij.awaitStart();
        zellij.act("new-pane", "--", "/bin/sh", "-c", agent("web"));
        Status.await(home, "web waiting");
        zellij.act("new-pane", "--floating");
        zellij.act("new-tab");
        // Zellij can hang if it is asked about its clients while it opens a tab.
        Await.until(() -> assertThat(kitty.text(1)).contains("Tab #2"));
        Await.until(() -> assertThat(zellij.focusedPane()).isEqualTo("terminal_3"));
        zellij.act("new-pane");
        kitty.openTab("read line");

        assertThat(jump("web")).isEmpty();

        assertThat(zellij.focusedPane()).isEqualTo("terminal_1");
        Await.until(() -> assertThat(kitty.focusedWindow()).isEqualTo(1));
        zellij.act("go-to-next-tab");
        Await.until(() -> assertThat(zellij.focusedPane())
                .as("in the tab that was searched")
                .isEqualTo("terminal_4"));
    }

    @Test
    void aWindowsIdThatWasOnlyInheritedIsNotBelieved() throws IOException {
        RealTerminal screen = new RealTerminal(home).withWindowManager();
        Files.writeString(home.folder.resolve("agent"), agent("web"));
        screen.open("plain xterm", "/bin/sh", "-c", "xterm -T child -e env WINDOWID=$WINDOWID sh agent");
        Status.await(home, "web waiting");
        screen.open("plain xterm", "/bin/sh", "-c", titled("other", "read line"));
        awaitActiveWindow("other");

        assertThat(jump("web")).isEmpty();
        awaitActiveWindow("child");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wmctrl", "xdotool"})
    void itRaisesEitherOfTwoXtermsEvenIfOneWasStartedFromTheOthersTmux(String tool) throws IOException {
        Needs.programs(tool);
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            RealTerminal screen = new RealTerminal(home).withWindowManager();
            screen.open("plain xterm", "/bin/sh", "-c", titled("first", String.join(" ", tmux.command("new-session"))));
            awaitActiveWindow("first");
            Await.until(() -> tmux.run("new-window", "-d", agent("web")));
            tmux.run("new-window", "-d", "xterm", "-T", "second", "-e", "/bin/sh", "-c", agent("api"));
            awaitActiveWindow("second");
            Status.await(home, "web waiting", "api waiting");
            Path onlyTool = Files.createDirectory(home.folder.resolve("tools"));
            for (String program : List.of(tool, "tmux", "env", "ps")) {
                Files.createSymbolicLink(onlyTool.resolve(program), Path.of("/usr/bin", program));
            }

            assertThat(home.run("env", "PATH=" + onlyTool, Home.launcher(), "jump", "web")
                            .out())
                    .isEmpty();
            awaitActiveWindow("first");
            assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%1");

            assertThat(home.run("env", "PATH=" + onlyTool, Home.launcher(), "jump", "api")
                            .out())
                    .isEmpty();
            awaitActiveWindow("second");
        }
    }
}
