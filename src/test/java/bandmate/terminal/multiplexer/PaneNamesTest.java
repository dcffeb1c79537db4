package bandmate.terminal.multiplexer;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.agent.model.Event;
import bandmate.rig.Home;
import bandmate.rig.WithHome;
import bandmate.terminal.pane.Pane;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hooks and the table of multiplexers each name a pane from its variables, and must agree. */
@ExtendWith(WithHome.class)
class PaneNamesTest {
    private static final String KITTY = "KITTY_WINDOW_ID=2;KITTY_PID=77;WINDOWID=9;DISPLAY=:0";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "812%3 | TMUX=/tmp/a,b/default,812,0;TMUX_PANE=%3;TERM_PROGRAM=tmux;" + KITTY,
                "zellij:4:my work | ZELLIJ_PANE_ID=4;ZELLIJ_SESSION_NAME=my work;" + KITTY,
                "kitty:2:77: | " + KITTY,
                "kitty:2:77: | TMUX_PANE=%3;" + KITTY,
                "kitty:2:77:unix:@kitty | KITTY_LISTEN_ON=unix:@kitty;TERM=xterm-kitty;TERM_PROGRAM=Apple_Terminal;"
                        + KITTY,
                "wezterm:0:/run/wez/gui-sock-5 | WEZTERM_PANE=0;WEZTERM_UNIX_SOCKET=/run/wez/gui-sock-5;TERM_PROGRAM=WezTerm;"
                        + KITTY,
                "iterm2:6B2F-01 | ITERM_SESSION_ID=w0t1p0:6B2F-01;TERM_PROGRAM=iTerm.app",
                "terminal:6B2F-02 | TERM_SESSION_ID=6B2F-02;TERM_PROGRAM=Apple_Terminal;ITERM_SESSION_ID=w0t1p0:6B2F-01",
                "cmux:A-1:B-2:/tmp/c.sock | CMUX_SURFACE_ID=A-1;CMUX_WORKSPACE_ID=B-2;CMUX_SOCKET_PATH=/tmp/c.sock;TERM_PROGRAM=ghostty",
                "warp:warp://session/a1 | WARP_FOCUS_URL=warp://session/a1;TERM_PROGRAM=WarpTerminal",
                "'' | TERM_PROGRAM=ghostty",
                "x11:9::0 | WINDOWID=9;DISPLAY=:0",
                "'' | WINDOWID=9",
                "'' | TERM_PROGRAM=vscode;WEZTERM_PANE=0;ITERM_SESSION_ID=w0t1p0:6B2F-01;" + KITTY
            })
    void bothNameTheSamePane(String expected, String variables, Home home) {
        Stream.of(variables.split(";"))
                .map(entry -> entry.split("=", 2))
                .forEach(entry -> home.environment.put(entry[0], entry[1]));
        Multiplexers table = Multiplexers.in(home.environment);
        List<Event> events = new ArrayList<>();

        home.hook("prompt", "{}");
        try (InboxReader reader = new Inbox(home.runtime()).reader()) {
            reader.drain(events::add);
        }

        assertThat(events.get(0).origin().pane()).isEqualTo(expected);
        assertThat(table.panesNamedBy(home.environment).stream()
                        .findFirst()
                        .map(Pane::id)
                        .orElse(""))
                .isEqualTo(expected);
        assertThat(table.paneWithId(expected).map(Pane::id).orElse("")).isEqualTo(expected);
    }
}
