package bandmate.terminal.tty;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
    /** Each character of {@code bytes} is one byte. Checks the result for every way to split them over two reads. */
    private static void assertDecodes(String bytes, String keys, Input... others) {
        for (int split = 0; split < bytes.length(); split++) {
            List<Input> inputs = new ArrayList<>();
            InputDecoder decoder = new InputDecoder(inputs::add);
            decoder.feed(bytes.substring(0, split).getBytes(ISO_8859_1));
            decoder.feed(bytes.substring(split).getBytes(ISO_8859_1));

            assertThat(inputs.stream()
                            .map(input -> input instanceof Input.Keys typed ? typed.text() : "")
                            .collect(Collectors.joining()))
                    .as("split at %d", split)
                    .isEqualTo(keys);
            assertThat(inputs)
                    .filteredOn(input -> !(input instanceof Input.Keys))
                    .containsExactly(others);
        }
    }

    private static String legacyMouse(int button, int column, int row) {
        return "\033[M" + (char) (32 + button) + (char) ((33 + column) % 256) + (char) ((33 + row) % 256);
    }

    @Test
    void keysAmongTheAnswersSurvive() {
        assertDecodes(
                "p\033_Gi=31;OK\033\\o\033[A\033P>|kitty\033\\\033b\033[<0;5;6M\033[<0;5;6m\033[<64;5;6M"
                        + "\303\251\033[1;5D\033[?62c\r",
                "po\033[A\033bé\033[1;5D\r",
                new Input.KittyGraphics(true),
                new Input.Name("kitty"),
                new Input.Pointer(5, 4, true),
                new Input.Attributes(false));
    }

    /** Column 94 is sent as DEL. Column 162 and row 136 are the two bytes of an é in UTF-8. */
    @ParameterizedTest
    @CsvSource({"0, 0", "94, 3", "95, 3", "162, 136", "222, 222"})
    void aLegacyMouseReportIsOneClickAtAnyPosition(int column, int row) {
        assertDecodes(
                "a" + legacyMouse(0, column, row) + legacyMouse(3, column, row) + "b",
                "ab",
                new Input.Pointer(row, column, true));
    }

    @Test
    void legacyMotionIsNoClickAndTheWheelAndPositionsOutOfRangeAreNothing() {
        assertDecodes(
                legacyMouse(35, 7, 2) + legacyMouse(64, 7, 2) + legacyMouse(0, 223, 2) + "x",
                "x",
                new Input.Pointer(2, 7, false));
    }

    @Test
    void aSequenceThatIsCutShortDoesNotSwallowTheNext() {
        assertDecodes("\033[M \033[<0;5\033[3;1Rx", "x", new Input.Cursor(2, 0));
    }
}
