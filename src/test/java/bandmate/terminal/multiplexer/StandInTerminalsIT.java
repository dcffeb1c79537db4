package bandmate.terminal.multiplexer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.process.Desktop;
import bandmate.base.process.ShellWords;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The terminals that cannot run here, as scripts that answer and fail as the real programs are documented to; and what is said where no jump can be made. */
@ExtendWith(WithHome.class)
class StandInTerminalsIT {
    private static final String WEZTERM = "TERM_PROGRAM=WezTerm WEZTERM_UNIX_SOCKET=/run/wez WEZTERM_PANE=";
    private static final String ITERM2 = "TERM_PROGRAM=iTerm.app ITERM_SESSION_ID=w0t1p0:";
    private static final String GHOSTTY = "TERM_PROGRAM=ghostty";

    private Home home;
    private PseudoTerminal terminal;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        // Most of these terminals are a Mac's, so every test has a Mac's view of other processes.
        home.environment.put("BANDMATE_PROC", "/nonexistent");
        home.environment.merge(
                "PATH",
                Home.CHECKOUT + "/src/test/sh/mac",
                (rest, first) -> Desktop.isMac() ? rest : first + ":" + rest);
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
        // An agent is none of the system's programs, so its variables can be read.
        String[] agent = HookedAgent.waitingIn("web");
        agent[0] = Files.copy(Path.of(agent[0]), home.folder.resolve("agent"), StandardCopyOption.REPLACE_EXISTING)
                .toString();
        terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, with(variables, agent));
        Status.await(home, "web waiting");
    }

    private String jump() {
        return home.run(Home.bandmate("jump")).out();
    }

    /** Pane 7 shares its window with pane 3, and pane 5 has another. */
    private void standInWezTerm() throws IOException {
        standIn("wezterm", """
        [ "$WEZTERM_UNIX_SOCKET" = /run/wez ] || { echo 'failed to connect' >&2; exit 1; }
        case $2 in
        list) printf 'WINID TABID PANEID WORKSPACE\\n    0     0      3 default\\n    0     1      7 default\\n    1     2      5 default\\n' ;;
        split-pane) shift 8; printf "'%s' " "$@" >"$HOME/split"; echo 8 ;;
        esac""");
    }

    @Test
    void wezTermClaimsAJumpOnlyWithinTheUsersWindow() throws IOException {
        standInWezTerm();
        startAgent(WEZTERM + "7");

        assertThat(home.run(with(WEZTERM + "3", Home.bandmate("jump"))).out()).isEmpty();
        assertThat(home.run(with(WEZTERM + "5", Home.bandmate("jump"))).out())
                .contains("in one of WezTerm's windows", "bell");
        assertThat(calls()).startsWith("/run/wez cli activate-pane --pane-id 7\n");
    }

    /** Types {@code bandmate pane} in a shell, and then runs what the stand-in was asked to split with. Returns the band's terminal. */
    private PseudoTerminal openPane(String shellsVariables, String bandsVariables) throws IOException {
        terminal = new PseudoTerminal(
                home,
                PseudoTerminal.Brand.PLAIN,
                with(
                        shellsVariables,
                        "/bin/sh",
                        "-c",
                        "tty >tty; \"$0\" pane --nickname Zed; echo opened $?; read line",
                        Home.launcher()));
        Await.until(() -> assertThat(home.folder.resolve("split")).isNotEmptyFile());
        PseudoTerminal band = new PseudoTerminal(
                home,
                PseudoTerminal.Brand.KITTY,
                with(
                        bandsVariables,
                        "/bin/sh",
                        "-c",
                        "tty >band-tty; exec " + Files.readString(home.folder.resolve("split"))));
        band.awaitText("Zed");
        terminal.awaitText("opened 0");
        return band;
    }

    @Test
    void aPaneServesTheShellAndNotTheCommandAndMovesNoDividerInWezTerm() throws IOException {
        standInWezTerm();
        try (PseudoTerminal band = openPane(WEZTERM + "7", WEZTERM + "8")) {
            Await.throughout(
                    2_500,
                    () -> assertThat(home.run(with(WEZTERM + "7", Home.bandmate("poke")))
                                    .err())
                            .isEmpty());
            assertThat(calls())
                    .startsWith("/run/wez cli split-pane --pane-id 7 --bottom --cells 4 -- /bin/sh")
                    .endsWith("cli activate-pane --pane-id 7\n");

            terminal.type("\r");
            assertThat(band.awaitExit()).isZero();
        }
    }

    @Test
    void iTerm2IsOpenedByItsLinkOrElseSelectsTheWindowLast() throws IOException {
        standIn("open", "[ ! -e \"$HOME/old\" ] || { echo 'No application knows how to open URL' >&2; exit 1; }");
        standIn("osascript", "[ \"$3\" = 6B2F-01 ] || { echo 'the session was not found (-2700)' >&2; exit 1; }");
        startAgent(ITERM2 + "6B2F-01");

        assertThat(jump()).isEmpty();
        assertThat(calls()).isEqualTo(" iterm2:reveal?sessionid=w0t0p0:6B2F-01\n");
        Files.createFile(home.folder.resolve("old"));
        assertThat(jump()).isEmpty();
        assertThat(calls())
                .containsSubsequence("select aSession", "select aTab", "select aWindow")
                .endsWith("end run 6B2F-01\n");
    }

    @Test
    void iTerm2SplitsAndGivesTheBandsSpareRowsBack() throws IOException {
        standIn("osascript", "case $2 in *'split horizontally'*) printf %s \"$4\" >\"$HOME/split\" ;; esac");
        try (PseudoTerminal band = openPane(ITERM2 + "A", ITERM2 + "B")) {
            Await.until(() -> assertThat(calls()).endsWith("end run A B -20\n"));

            home.run(with(ITERM2 + "A", Home.bandmate("pane", "toggle")));
            assertThat(band.awaitExit()).isZero();
        }
    }

    /** Terminal B is the agent's or the shell's, and C the band's. Version 1.3 gives no tty, and B's title is whatever the file says. */
    private void standInGhostty(boolean givesTtys) throws IOException {
        standIn("osascript", """
        cd
        case $2 in
        *'return listing'*) if %s; then printf 'A|/dev/ttys9|web\\nB|%%s|web\\nC|%%s|\\n' "$(cat tty)" "$(cat band-tty 2>/dev/null)"; else printf 'A||web\\nB||%%s\\n' "$(cat title)"; fi ;;
        *) case $3 in A | B | C) ;; *) echo "Can't get terminal id $3 (-1728)" >&2; exit 1 ;; esac ;;
        esac
        case $2 in *'direction down'*) printf %%s "$4" >split ;; esac""".formatted(givesTtys));
        Files.writeString(home.folder.resolve("title"), "web");
    }

    @Test
    void aGhosttyThatGivesNoTtyIsFoundByATitleAndIsNeverGuessedAt() throws IOException {
        standInGhostty(false);
        Path ghostty = Files.copy(Path.of("/bin/sh"), home.folder.resolve("ghostty"));
        terminal = new PseudoTerminal(
                home,
                PseudoTerminal.Brand.PLAIN,
                with(
                        GHOSTTY,
                        ghostty.toString(),
                        "-c",
                        ShellWords.joined(List.of(HookedAgent.waitingIn("web"))) + "; :"));
        Status.await(home, "web waiting");

        assertThat(home.inbox())
                .as("so that a pane knows its own agent")
                .containsPattern("\tghostty:/dev/(tty|pts/)\\w+\t");
        assertThat(jump()).as("with a title that programs cannot change").contains("in Ghostty", "bell");
        assertThat(calls()).doesNotContain("focus");

        terminal.listen(token -> {
            if (token.startsWith("\033]2;")) {
                home.run("sh", "-c", "printf %s \"$0\" >title", token.replaceAll("\033]2;|\033\\\\", ""));
            }
        });
        assertThat(jump()).isEmpty();
        assertThat(calls()).contains("focus aTerminal").endsWith("end run B \n");
        Await.until(() -> assertThat(home.folder.resolve("title")).hasContent("web"));
    }

    @Test
    void ghosttySplitsResizesTheBandsTerminalAndClosesIt() throws IOException {
        standInGhostty(true);
        try (PseudoTerminal band = openPane(GHOSTTY, GHOSTTY)) {
            Await.until(() -> assertThat(calls()).contains("end run C resize_split:down,180"));

            terminal.type("\r");
            assertThat(band.awaitExit()).isZero();
            assertThat(calls()).endsWith("close aTerminal\nend tell\nend run C \n");
        }
    }

    @ParameterizedTest
    @CsvSource({"warp://session/a1, true", "warp://launch/evil, false"})
    void warpIsOpenedOnlyByALinkToASession(String link, boolean isOpened) throws IOException {
        standIn("open", "");
        standIn("xdg-open", "");
        startAgent("TERM_PROGRAM=WarpTerminal WARP_FOCUS_URL=" + link);

        assertThat(jump().isEmpty()).isEqualTo(isOpened);
        assertThat(Files.exists(home.folder.resolve("calls")) && calls().contains(link))
                .isEqualTo(isOpened);
    }

    @Test
    void cmuxAllowsAJumpOnlyFromItsOwnTerminals() throws IOException {
        standIn(
                "cmux",
                "[ -n \"$CMUX_SURFACE_ID\" ] && [ \"$CMUX_SOCKET_PATH\" = /tmp/c ] || { echo 'Access denied' >&2; exit 1; }");
        startAgent(GHOSTTY + " CMUX_SURFACE_ID=S1 CMUX_WORKSPACE_ID=W1 CMUX_SOCKET_PATH=/tmp/c");

        assertThat(jump()).contains("in cmux", "only from one of its own terminals");
        assertThat(home.run(with("CMUX_SURFACE_ID=S2", Home.bandmate("jump"))).out())
                .isEmpty();
        assertThat(calls()).endsWith(" focus-panel --panel S1 --workspace W1\n");
    }

    @ParameterizedTest
    @CsvSource({
        "TERM_PROGRAM=ghostty, true",
        "TERM_PROGRAM=WarpTerminal, true",
        "TERM=xterm-kitty, true",
        "TERM_PROGRAM=WezTerm, false"
    })
    void aTerminalThatMayShowNothingIsNotTheOnlyWayOfAHostsAlert(String variable, boolean isBackedUp)
            throws IOException {
        assumeTrue(!Desktop.isMac() || !variable.contains("kitty"), "kitty needs no service on a Mac");
        standIn(Desktop.isMac() ? "osascript" : "notify-send", "");
        home.environment.put(variable.split("=", 2)[0], variable.split("=", 2)[1]);
        StreamClient stream = new StreamClient(home, "--alert", "desktop").send("{'type':'band','notifies':true}");
        home.run(Home.bandmate("event", "waiting", "--session", "web"));

        Await.until(() -> assertThat(stream.of("alert")).hasSize(1));
        stream.process.getOutputStream().close();
        stream.process.onExit().join();
        assertThat(Files.exists(home.folder.resolve("calls")) && calls().contains("web is waiting"))
                .isEqualTo(isBackedUp);
    }

    @Test
    void doctorTriesAPaneAndAJumpAndNamesTheSystem() throws IOException {
        standIn("open", "");
        standIn("osascript", "echo 'Not authorized to send Apple events to iTerm. (-1743)' >&2; exit 1");

        assertThat(home.run(with(ITERM2 + "A", Home.bandmate("doctor", "--try")))
                        .out())
                .containsPattern("! pane trial .*Automation")
                .containsPattern("  jump trial .*came to the front")
                .contains("TERM_PROGRAM=iTerm.app");
    }

    @Test
    void terminalIsGivenTheTtyAndARefusalNamesTheSettingOnce() throws IOException {
        standIn("osascript", "echo 'Not authorized to send Apple events to Terminal. (-1743)' >&2; exit 1");
        startAgent("TERM_PROGRAM=Apple_Terminal TERM_SESSION_ID=6B2F-02");
        String directions =
                "web needs permission. It runs in ~/web, in Terminal. Look for the tab or window whose bell has just rung.";

        assertThat(jump()).startsWith(directions).contains("Automation");
        assertThat(jump()).isEqualTo(directions + "\n");
        assertThat(calls())
                .containsSubsequence("com.apple.Terminal", "in windows", "try", "tabs of aWindow", "end try")
                .containsPattern("end run /dev/pts/\\d+\n$");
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
