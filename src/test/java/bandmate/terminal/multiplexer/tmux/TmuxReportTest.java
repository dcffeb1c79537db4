package bandmate.terminal.multiplexer.tmux;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.PaneOrigin;
import bandmate.terminal.tty.Protocol;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TmuxReportTest {
    private static TmuxView view(String version, String... clients) {
        return TmuxReport.parse("own|" + version
                        + "|@1|20|3|28|1|2|top|0|0|0|on|0\npane|%0||\npane|%1|%0|\npane|%2||\npane|%3||\npane|%4|%3|\n"
                        + Stream.of(clients)
                                .map(client -> "client|@1|0|/dev/pts/3|17|34|100|30|0|0|" + client + "\n")
                                .collect(Collectors.joining()))
                .orElseThrow();
    }

    private static Protocol protocolOf(TmuxView view) {
        return view.capabilities(Overrides.NONE).protocol();
    }

    private static TmuxWindow window(TmuxView view) {
        return new TmuxWindow(new PaneId("7", "%1"), view);
    }

    @ParameterizedTest
    @CsvSource({
        "3.3a, |xterm-kitty|kitty(0.41.1), KITTY_PLACEHOLDER",
        "3.3a, |xterm-kitty|kitty(0.26.5), KITTY",
        "3.3a, |xterm|XTerm(379), SIXEL",
        "3.6a, |xterm|XTerm(379), BLOCKS",
        "3.6a, sixel|xterm-256color|, SIXEL",
        "3.3a, |mlterm|, ITERM2",
        "3.3a, |xterm|iTerm2 3.6, SIXEL",
        "3.6a, sixel|xterm|Zellij(4301), BLOCKS",
        "3.3a, |xterm-256color|, BLOCKS"
    })
    void theClientChoosesTheProtocol(String version, String client, Protocol expected) {
        assertThat(protocolOf(view(version, client))).isEqualTo(expected);
    }

    @Test
    void clientsThatDifferGetTextAndNoClientGetsNothing() {
        assertThat(protocolOf(view("3.3a", "|a|kitty(0.41.1)", "|a|XTerm(379)")))
                .isEqualTo(Protocol.BLOCKS);
        assertThat(view("3.3a").isVisible()).isFalse();
    }

    @Test
    void aStatusLineOnTopMovesTheOrigin() {
        assertThat(view("3.3a").origin()).isEqualTo(new PaneOrigin(22, 3));
    }

    @Test
    void aPetFollowsItsWindowButNotAPaneWithAPetOfItsOwn() {
        assertThat(window(view("3.3a")).followedFrom("7%0")).containsOnly("7%0", "7%2");
    }

    @Test
    void aPaneTakesAThirdOfItsWindowAtMostAndKeepsASixelOffTheScreensLastRow() {

        assertThat(window(view("3.3a", "|a|kitty(0.41.1)")).bandPaneRows(Optional.empty(), Overrides.NONE))
                .isEqualTo(4);
        assertThat(window(view("3.3a", "|a|XTerm(379)")).bandPaneRows(Optional.empty(), Overrides.NONE))
                .isEqualTo(5);
        assertThat(window(view("3.3a", "|a|")).bandPaneRows(Optional.empty(), Overrides.NONE))
                .isEqualTo(6);
        assertThat(window(view("3.3a", "|a|")).bandPaneRows(Optional.of(9), Overrides.NONE))
                .isEqualTo(9);
    }

    @Test
    void aSixelThatIsAskedForIsNoTallerThanItsRows() {
        Settings sixel = Settings.DEFAULTS.with(Setting.PROTOCOL, "sixel", Settings.Source.FLAG, "protocol");
        assertThat(view("3.6a", "|a|").capabilities(sixel.overrides()).cell().height())
                .as("tmux's 34 may include the border")
                .isEqualTo(33);
    }
}
