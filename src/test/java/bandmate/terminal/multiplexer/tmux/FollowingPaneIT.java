package bandmate.terminal.multiplexer.tmux;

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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(WithHome.class)
class FollowingPaneIT {
    private Home home;
    private TmuxServer tmux;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    /** Three windows, of which the second has an agent that waits. */
    private void start(boolean isNewTmux) throws IOException {
        tmux = new TmuxServer(
                home, isNewTmux ? Needs.named("BANDMATE_TEST_NEW_TMUX").toString() : "tmux");
        home.onClose(tmux::close);
        PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session", "-s", "work"));
        terminal.resize(100, 40);
        Await.until(() -> assertThat(tmux.run("list-clients")).contains("100x40"));
        tmux.run("new-window", "-d", HookedAgent.waitingIn("web")[2]);
        tmux.run("new-window", "-d", ";", "split-window", "-dh", "-t", ":2");
        Status.await(home, "web waiting");
    }

    private void follow() {
        assertThat(tmux.bandmateTmux("%0", "follow").err()).isEmpty();
        Await.until(() -> assertThat(tmux.run("list-panes", "-a", "-F", "#{@bandmate-follows}")
                        .lines()
                        .filter(line -> !line.isEmpty()))
                .hasSize(3));
    }

    private void awaitBandInView() {
        Await.until(() -> assertThat(tmux.text(tmux.run("display-message", "-p", "#{session_id}:.{bottom}")))
                .contains("web needs permission"));
    }

    private String usersPanes() {
        return tmux.run(
                        "list-panes",
                        "-a",
                        "-F",
                        "#{?@bandmate-follows,,#{pane_id} #{pane_left} #{pane_top} #{pane_width} #{pane_height} #{pane_active}}")
                .replaceAll("\n+", "\n");
    }

    private void awaitWindow(int index) {
        Await.until(() ->
                assertThat(tmux.run("display-message", "-p", "#{window_index}")).isEqualTo("" + index));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itIsInEachWindowAtOnceAndNoOtherPaneMoves(boolean isNewTmux) throws IOException {
        start(isNewTmux);
        String without = usersPanes();
        follow();
        awaitBandInView();
        String with = usersPanes();

        for (int step = 1; step <= 9; step++) {
            tmux.run("select-window", "-t", ":" + step % 3);
            assertThat(tmux.run("list-panes", "-F", "#{==:#{pane_id},#{@bandmate-follows}}"))
                    .as("the band is here")
                    .contains("1");
            assertThat(usersPanes()).isEqualTo(with);
        }
        tmux.bandmateTmux("%1", "off");
        Await.until(() -> assertThat(usersPanes()).isEqualTo(without));
        Await.until(() -> assertThat(tmux.run("show-hooks", "-g")).doesNotContain("bandmate"));
    }

    @Test
    void itGoesAlongWithAJumpAndBackAndToNewWindowsAndSessions() throws IOException {
        start(false);
        follow();

        tmux.run("run-shell", Home.launcher() + " jump");
        awaitWindow(1);
        awaitBandInView();
        tmux.run("run-shell", Home.launcher() + " jump back");
        awaitWindow(0);
        tmux.run("new-window");
        awaitBandInView();
        tmux.run("new-session", "-d", "-s", "play", ";", "switch-client", "-t", "play");
        awaitBandInView();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill-pane -t %0", "kill-window -t :0"})
    void itNeitherKeepsAWindowOpenNorEndsWithOne(String closing) throws IOException {
        start(false);
        follow();

        tmux.run(closing.split(" ", 0));
        Await.until(() -> assertThat(
                        tmux.run("list-windows", "-F", "#{window_index}").lines())
                .containsExactly("1", "2"));
        awaitBandInView();
    }

    @Test
    void aZoomedWindowStaysZoomed() throws IOException {
        start(false);
        follow();

        tmux.run("resize-pane", "-Z", "-t", "%2", ";", "select-window", "-t", ":2");
        Await.throughout(
                700,
                () -> assertThat(tmux.run("display-message", "-p", "#{window_zoomed_flag}"))
                        .isEqualTo("1"));
        tmux.run("resize-pane", "-Z", "-t", "%2");
        awaitBandInView();
    }

    @Test
    void aWindowWithNoSignOfItNeitherGetsASecondNorFailsToCloseIt() throws IOException {
        start(false);
        tmux.run("resize-pane", "-Z", "-t", "%2");
        tmux.bandmateTmux("%0", "follow");
        awaitBandInView();

        tmux.bandmateTmux("%2", "follow");
        Await.until(() -> assertThat(tmux.run("list-panes", "-a", "-F", "#{==:#{pane_id},#{@bandmate-follows}}"))
                .containsOnlyOnce("1"));

        tmux.run("new-session", "-d", "-s", "other");
        tmux.bandmateTmux(tmux.run("display-message", "-p", "-t", "other:", "#{pane_id}"), "off");
        Await.until(() -> assertThat(tmux.run("list-panes", "-a", "-F", "#{@bandmate-follows}"))
                .isEmpty());
    }

    @Test
    void itKeepsItsHeightInAWindowThatTmuxResizesOnShowingIt() throws IOException {
        start(false);
        tmux.run("resize-window", "-t", ":1", "-y", "20");
        follow();
        awaitBandInView();
        String heightOfBand = tmux.run("display-message", "-p", "-t", ":0.{bottom}", "#{pane_height}");

        tmux.run("set-option", "-wu", "-t", ":1", "window-size", ";", "select-window", "-t", ":1");

        Await.until(() -> assertThat(
                        tmux.run("display-message", "-p", "-t", ":1.{bottom}", "#{window_height} #{pane_height}"))
                .isEqualTo("39 " + heightOfBand));
    }
}
