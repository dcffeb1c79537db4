package bandmate.terminal.multiplexer;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The terminals that cannot run here, as scripts that record their arguments; and what is said where no jump can be made. */
@ExtendWith(WithHome.class)
class StandInTerminalsIT {
    private Home home;
    private PseudoTerminal terminal;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    @AfterEach
    void closeTerminal() throws IOException {
        if (terminal != null) {
            terminal.close();
        }
    }

    private void standIn(String program, String ending) throws IOException {
        home.addProgram(program, "echo \"$WEZTERM_UNIX_SOCKET $*\" >>\"$HOME/calls\"\n" + ending);
    }

    private String calls() throws IOException {
        return Files.readString(home.folder.resolve("calls"));
    }

    private static String[] with(String variables, String... command) {
        return Stream.of(new String[] {"env"}, variables.split(" "), command)
                .flatMap(Stream::of)
                .toArray(String[]::new);
    }

    private void startAgent(String variables) throws IOException {
        terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, with(variables, HookedAgent.waitingIn("web")));
        Status.await(home, "web waiting");
    }

    private String jump() {
        return home.run(Home.bandmate("jump")).out();
    }

    @Test
    void wezTermIsAskedOnItsOwnSocket() throws IOException {
        standIn("wezterm", "");
        startAgent("TERM_PROGRAM=WezTerm WEZTERM_PANE=7 WEZTERM_UNIX_SOCKET=/run/wez");

        assertThat(jump()).isEmpty();
        assertThat(calls()).isEqualTo("/run/wez cli activate-pane --pane-id 7\n");
    }

    @Test
    void wezTermSplitsKeepsTheFocusAndToggles() throws IOException {
        standIn("wezterm", "");
        String inWezTerm = "TERM_PROGRAM=WezTerm WEZTERM_PANE=7 WEZTERM_UNIX_SOCKET=/run/wez";
        Process opening = home.start(home.builder(with(inWezTerm, Home.bandmate("pane", "--nickname", "Zed"))));
        Await.until(() -> assertThat(calls()).endsWith("cli activate-pane --pane-id 7\n"));
        String[] split = calls().lines().findFirst().orElseThrow().split(" -- ", 2);
        assertThat(split[0]).isEqualTo("/run/wez cli split-pane --pane-id 7 --bottom --cells 4");

        String[] script = split[1].split("(?<=^/bin/sh -c) | (?=sh \\S+\\.errors )", -1);
        String[] program = Stream.concat(Stream.of("/bin/sh", "-c", script[1]), Stream.of(script[2].split(" ", -1)))
                .toArray(String[]::new);
        terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, with(inWezTerm.replace("=7", "=8"), program));
        terminal.awaitText("Zed");
        assertThat(opening.onExit().join().exitValue()).isZero();
        Await.until(() -> assertThat(calls()).endsWith("cli adjust-pane-size --pane-id 7 --amount 20 Down\n"));

        home.run(with(inWezTerm, Home.bandmate("pane", "toggle")));
        assertThat(terminal.awaitExit()).isZero();
    }

    @Test
    void iTerm2IsGivenTheSessionAsAnArgument() throws IOException {
        standIn("osascript", "");
        startAgent("TERM_PROGRAM=iTerm.app ITERM_SESSION_ID=w0t1p0:6B2F-01");

        assertThat(jump()).isEmpty();
        assertThat(calls())
                .contains("com.googlecode.iterm2")
                .containsOnlyOnce("6B2F-01")
                .endsWith("end run 6B2F-01\n");
    }

    @Test
    void terminalIsGivenTheTtyAndARefusalNamesTheSettingOnce() throws IOException {
        standIn("osascript", "echo 'Not authorized to send Apple events to Terminal. (-1743)' >&2; exit 1");
        startAgent("TERM_PROGRAM=Apple_Terminal TERM_SESSION_ID=6B2F-02");
        String directions =
                "web needs permission. It runs in ~/web, in Terminal. Look for the tab or window whose bell has just rung.";

        assertThat(jump()).startsWith(directions).contains("Automation");
        assertThat(jump()).isEqualTo(directions + "\n");
        assertThat(calls()).contains("com.apple.Terminal").containsPattern("end run /dev/pts/\\d+\n$");
        Await.until(() -> assertThat(terminal.received()).isEqualTo("\007\007"));
    }

    @Test
    void aNewerZellijGoesStraightToThePane() throws IOException {
        standIn("zellij", "case $3 in list-clients) printf 'CLIENT_ID ZELLIJ_PANE_ID\\n1 terminal_0 sh\\n' ;; esac");
        startAgent("ZELLIJ_SESSION_NAME=work ZELLIJ_PANE_ID=4");

        assertThat(home.run(with("ZELLIJ_SESSION_NAME=work", Home.bandmate("jump")))
                        .out())
                .isEmpty();
        assertThat(calls()).endsWith("--session=work action focus-pane-id terminal_4\n");
    }

    @Test
    void anEditorsTerminalIsNotTakenForTheOneThatStartedIt() throws IOException {
        standIn("kitten", "");
        startAgent("TERM_PROGRAM=vscode KITTY_WINDOW_ID=1 KITTY_LISTEN_ON=unix:/none");

        assertThat(jump()).contains("in VS Code", "bell").doesNotContain("process", "/dev/");
        assertThat(home.folder.resolve("calls")).doesNotExist();
    }

    @Test
    void aClientInControlModeIsSwitchedOnlyToAnotherSession() throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            tmux.run("new-session", "-d", "-s", "one");
            tmux.run("new-window", "-d", "-t", "one", HookedAgent.waitingIn("web")[2]);
            tmux.run("new-session", "-d", "-s", "two", HookedAgent.waitingIn("api")[2]);
            Path events = home.folder.resolve("events");
            home.start(home.builder(tmux.command("-C", "attach", "-t", "one")).redirectOutput(events.toFile()));
            Status.await(home, "web waiting", "api waiting");
            Await.until(() -> assertThat(events).content().contains("%session-changed"));
            String inTmux = "TMUX=" + tmux.run("display-message", "-p", "#{socket_path},#{pid},0");

            home.run(with(inTmux, Home.bandmate("jump", "web")));
            assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo("%1");
            home.run(with(inTmux, Home.bandmate("jump", "api")));

            Await.until(() -> assertThat(Files.readAllLines(events))
                    .filteredOn(line -> line.startsWith("%session-changed"))
                    .containsExactly("%session-changed $0 one", "%session-changed $1 two"));
        }
    }
}
