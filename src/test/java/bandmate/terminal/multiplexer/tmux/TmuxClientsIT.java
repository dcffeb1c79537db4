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
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tmux with popups, several clients and another tmux inside it. */
@ExtendWith(WithHome.class)
class TmuxClientsIT {
    private static final String SIXEL = "\033P0;1q";

    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    private PseudoTerminal attach(TmuxServer tmux, String session) throws IOException {
        PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.XTERM, tmux.command("new-session", "-s", session));
        terminal.resize(100, 40);
        Await.until(() -> assertThat(tmux.run("list-clients", "-t", session)).contains("100x40"));
        return terminal;
    }

    @ParameterizedTest
    @CsvSource({
        "false, display-popup -h 100% echo untouched",
        "true, display-popup -h 100% echo untouched",
        "true, display-menu untouched u ''"
    })
    void noPictureIsDrawnWhileAPopupOrAMenuIsOpen(boolean isNewTmux, String command) throws IOException {
        String program = isNewTmux ? Needs.named("BANDMATE_TEST_NEW_TMUX").toString() : "tmux";
        try (TmuxServer tmux = new TmuxServer(home, program)) {
            PseudoTerminal terminal = attach(tmux, "work");
            tmux.run("bind-key", "p", command.replace("echo untouched", "'echo untouched; sleep 1'"));
            tmux.bandmateTmux("%0", "--protocol", "sixel", "--speed", "4");
            Await.until(() -> assertThat(terminal.received()).contains(SIXEL));

            terminal.type("\002p");
            terminal.awaitText("untouched");
            Await.until(() -> {
                terminal.forgetReceived();
                Await.throughout(500, () -> assertThat(terminal.received()).doesNotContain(SIXEL));
            });
            Await.throughout(3_000, () -> assertThat(terminal.received()).doesNotContain(SIXEL));
            assertThat(tmux.text("%1")).contains("Plink · idle");

            terminal.type("\003");
            Await.until(() -> assertThat(terminal.received()).contains(SIXEL));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"display-popup -E", "run-shell"})
    void aJumpMovesTheClientThatAskedForItAndNoOther(String binding) throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            PseudoTerminal mine = attach(tmux, "mine");
            PseudoTerminal other = attach(tmux, "other");
            tmux.run("new-session", "-d", "-s", "agents", HookedAgent.waitingIn("web")[2]);
            Status.await(home, "web waiting");
            tmux.run(
                    "bind-key",
                    "j",
                    binding + " 'touch asked; until [ -e go ]; do sleep 0.1; done; " + Home.launcher() + " jump'");

            mine.type("\002j");
            Await.until(() -> assertThat(home.folder.resolve("asked")).exists());
            other.type("touch go\r");

            Await.until(() -> assertThat(
                            tmux.run("list-clients", "-F", "#{session_name}").lines())
                    .containsExactly("agents", "other"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "TMUX=", "exec env -u TMUX -u TMUX_PANE"})
    void aJumpIntoANestedTmuxBringsTheOuterWindowForward(String start) throws IOException {
        Home nested = home.another("nested");
        try (TmuxServer outer = new TmuxServer(home, "tmux");
                TmuxServer inner = new TmuxServer(nested, "tmux")) {
            PseudoTerminal terminal = attach(outer, "outer");
            outer.run("new-window", "-d", start + " " + String.join(" ", inner.command("new-session")));
            Await.until(() -> assertThat(inner.run("list-clients")).isNotEmpty());
            inner.run("new-window", "-d", HookedAgent.waitingIn("web")[2]);
            Status.await(home, "web waiting");

            terminal.type(Home.launcher() + " jump\r");

            Await.until(() -> assertThat(List.of(outer, inner))
                    .allSatisfy(tmux -> assertThat(tmux.run("list-clients", "-F", "#{pane_id}"))
                            .isEqualTo("%1")));
        }
    }
}
