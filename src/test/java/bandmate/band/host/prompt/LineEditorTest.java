package bandmate.band.host.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.json.Json;
import bandmate.cli.Commands;
import bandmate.command.Prompt;
import bandmate.terminal.tty.Input;
import bandmate.terminal.tty.InputDecoder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LineEditorTest implements LineEditor.Listener {
    private static final String ENDED = "(ended)";

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final KeyQueue keys = new KeyQueue();
    private final InputDecoder decoder =
            new InputDecoder(input -> keys.add(input instanceof Input.Keys typed ? typed.text() : ""));

    @BeforeEach
    void start() {
        LineEditor editor = LineEditor.start(keys, output -> {}, this);
        editor.withEditorLock(() -> editor.showAtCursor(40, 6));
    }

    @Override
    public void entered(String line) {
        lines.add(line);
    }

    @Override
    public void clearScreen() {}

    @Override
    public void grew() {}

    @Override
    public void ended() {
        lines.add(ENDED);
    }

    /** A caret stands for Esc. The bytes arrive one at a time. */
    private void type(String text) {
        for (byte next : text.replace('^', '\033').getBytes(UTF_8)) {
            decoder.feed(new byte[] {next});
        }
    }

    private String nextLine() throws InterruptedException {
        return lines.poll(10, TimeUnit.SECONDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^[M !!",
                "^[<0;-3;5M",
                "^[32;5;6M",
                "^[200~",
                "^[201~",
                "^[I",
                "^[O",
                "^OP",
                "^O2P",
                "^[[A",
                "^[15~",
                "^[5~",
                "^[2~",
                "^[1;2A",
                "^[97;5u",
                "^[27;5;13~",
                "^[0n"
            })
    void aSequenceThatDoesNotEditTypesNothing(String sequence) throws InterruptedException {
        type("po" + sequence + "ke\r");

        assertThat(nextLine()).isEqualTo("poke");
    }

    @ParameterizedTest
    @CsvSource({
        "^[D, ab cXd",
        "^OD, ab cXd",
        "^[D^OC, ab cdX",
        "^[H, Xab cd",
        "^[7~, Xab cd",
        "^OH^[8~, ab cdX",
        "^[1;5D, ab Xcd",
        "^[1;3D, ab Xcd",
        "^b, ab Xcd",
        "^[D^[3~, ab cX"
    })
    void editingKeysWorkInEverySpelling(String sequence, String expected) throws InterruptedException {
        type("ab cd" + sequence + "X\r");

        assertThat(nextLine()).isEqualTo(expected);
    }

    @Test
    void completionWorksAfterABackslashOrAQuote() throws InterruptedException {
        type("\\\t\025pet 'shiny geng\t\r");

        assertThat(nextLine()).isEqualTo("pet 'shiny gengar ");
    }

    @Test
    void noRunOfKeysCrashesOrWedgesTheEditor() throws InterruptedException {
        RandomGenerator random = new SplittableRandom(1);
        for (int run = 0; run < 500; run++) {
            StringBuilder typed = new StringBuilder();
            for (int key = 0; key < 12; key++) {
                typed.append(random.nextInt(3) == 0 ? "^" : "");
                typed.append((char) random.nextInt(random.nextBoolean() ? 32 : 128));
            }
            // Ctrl+D ends the editor. Two Enters end any sequence or search, and Ctrl+U clears what is left.
            type(typed.toString().replace("\004", "") + "\r\r\025run " + run + "\r");

            String line;
            do {
                line = nextLine();
                assertThat(line)
                        .as("after %s", Json.write(typed.toString()))
                        .isNotNull()
                        .isNotEqualTo(ENDED);
            } while (!line.endsWith("run " + run));
        }
    }

    @Override
    public List<String> completionsOf(String line) {
        return Commands.ALL.completionsOf(line, Prompt.OWN);
    }
}
