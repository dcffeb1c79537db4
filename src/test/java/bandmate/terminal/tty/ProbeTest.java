package bandmate.terminal.tty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeTest {
    private static final WindowSize WINDOW = new WindowSize(80, 24, Optional.of(new CellSize(8, 17)));

    private static Capabilities after(String answers, Map<String, String> environment) {
        Probe probe = new Probe(environment);
        new InputDecoder(probe::accept).feed(answers.replace('^', '\033').getBytes(UTF_8));
        return probe.capabilities(Overrides.NONE, WINDOW);
    }

    @ParameterizedTest
    @CsvSource({
        "^_Gi=31;OK^\\^P>|WezTerm 2024^\\^[?65;4;6c, '', KITTY",
        "^_Gi=31;ENOTSUP^\\^[?62c, '', BLOCKS",
        "^P>|iTerm2 3.5^\\^[?62;4c, '', ITERM2",
        "^P>|XTerm(379)^\\^[?63;1;4;6c, iTerm.app, SIXEL",
        "^P>|XTerm(379)^\\^[?64;1;42c, '', BLOCKS",
        "^[?63;4c, mlterm, ITERM2",
        "'', Apple_Terminal, BLOCKS",
        "^P>|xterm.js(6.0.0)^\\^[?1;2c, vscode, BLOCKS"
    })
    void theAnswersChooseTheProtocol(String answers, String program, Protocol expected) {
        assertThat(after(answers, Map.of("TERM_PROGRAM", program)).protocol()).isEqualTo(expected);
    }

    @Test
    void theTerminalsOwnCellSizeOutranksTheKernels() {
        Capabilities told = after("^[6;20;10t^]11;rgb:1e1e/2020/3030\007", Map.of());
        assertThat(told.terminalCell()).isEqualTo(new CellSize(10, 20));
        assertThat(told.background()).hasValue(0xFF1E2030);
        assertThat(after("^[6;0;0t", Map.of()).terminalCell()).isEqualTo(new CellSize(8, 17));
    }

    @Test
    void neitherTmuxNorApplesTerminalIsSentTheKittyQuery() {
        assertThat(new Probe(Map.of()).questions()).contains(Ansi.ASK_KITTY);
        assertThat(new Probe(Map.of("TMUX", "/s,1,0", "TMUX_PANE", "%1")).questions())
                .doesNotContain("_G", "tmux");
        assertThat(new Probe(Map.of("TERM_PROGRAM", "Apple_Terminal")).questions())
                .doesNotContain("_G");
    }

    @ParameterizedTest
    @CsvSource({"STY, 1.pts", "ZELLIJ, 0", "TERM, screen-256color", "TERM, tmux-256color"})
    void underAMultiplexerTheOuterTerminalsVariablesAreNotBelieved(String variable, String value) {
        Map<String, String> environment = Map.of(variable, value, "TERM_PROGRAM", "iTerm.app", "MLTERM", "3.9");

        assertThat(after("^[?62;4c", environment).protocol()).isEqualTo(Protocol.BLOCKS);
        assertThat(new Probe(environment).questions()).doesNotContain("_G");
    }

    @Test
    void aWindowsSparePixelsMakeOnlySixelCautious() {
        WindowSize ghostty = WindowSize.of(80, 24, 17 * 80 + 5, 34 * 24 + 9);

        assertThat(ghostty.cellFor(Protocol.KITTY)).contains(new CellSize(17, 34));
        assertThat(ghostty.cellFor(Protocol.SIXEL)).contains(new CellSize(17, 33));
    }

    @ParameterizedTest
    @CsvSource({
        "kitty(0.26.5), SEXTANTS",
        "kitty(0.41.1), OCTANTS",
        "ghostty 1.1.3, SEXTANTS",
        "ghostty 1.2.0, OCTANTS",
        "VTE(7006), SEXTANTS",
        "VTE(8000), OCTANTS",
        "VTE, QUADRANTS",
        "tmux 3.6a, QUADRANTS",
        "new 9.0, QUADRANTS"
    })
    void finerGlyphsAreOnlyForTerminalsThatDrawThemThemselves(String name, Glyphs expected) {
        assertThat(after("^P>|" + name + "^\\", Map.of()).glyphs()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"xterm-kitty, KITTY", "xterm-ghostty, GHOSTTY", "foot, FOOT", "xterm-256color, UNKNOWN"})
    void aTerminalThatWasNotAskedIsKnownByTerm(String term, KnownTerminal expected) {
        assertThat(KnownTerminal.named(new Probe(Map.of("TERM", term)).name())).isEqualTo(expected);
    }
}
