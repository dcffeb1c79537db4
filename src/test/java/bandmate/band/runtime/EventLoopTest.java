package bandmate.band.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.band.host.prompt.PromptHost;
import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.cli.Commands;
import bandmate.rig.Await;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Input;
import bandmate.terminal.tty.InputDecoder;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Tty;
import bandmate.terminal.tty.WindowSize;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventLoopTest {
    private final StringBuilder written = new StringBuilder();
    private boolean raw;

    /** A kitty that does something once it has been sent a picture. */
    private final class Kitty implements Tty {
        private Runnable onPicture;
        private InputDecoder answers;

        Kitty(Runnable onPicture) {
            this.onPicture = onPicture;
        }

        @Override
        public void write(String text) {
            written.append(text);
            String answer = text.contains(Ansi.ASK_KITTY)
                    ? "\033_Gi=31;OK\033\\\033[?62c"
                    : text.equals(Ansi.ASK_CURSOR) ? "\033[9;1R" : "";
            answers.feed(answer.getBytes(UTF_8));
            if (text.contains("a=p")) {
                Runnable once = onPicture;
                onPicture = () -> {};
                once.run();
            }
        }

        @Override
        public void enter() {
            raw = true;
        }

        @Override
        public void leave() {
            raw = false;
        }

        @Override
        public void listen(Consumer<Input> listener) {
            answers = new InputDecoder(listener);
        }

        @Override
        public WindowSize size() {
            return new WindowSize(80, 24, Optional.empty());
        }

        @Override
        public void onSignal(String name, Runnable handler) {}

        @Override
        public void suspend() {}
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(20)
    void afterABugOnAnyThreadTheTerminalIsRestoredAndThePetIsSaved(boolean elsewhere, @TempDir Path home) {
        BandSetup setup = VirtualBand.setup(home, Clock.SYSTEM, Background::queue);
        Runnable bug = () -> {
            throw new IllegalStateException("broken");
        };
        Tty tty = new Kitty(elsewhere ? () -> Background.start("other", bug) : bug);

        assertThatThrownBy(() -> EventLoop.run(
                        setup,
                        wakeup -> new PromptHost(tty, new Probe(Map.of()), Optional.empty(), Commands.ALL, wakeup)))
                .hasMessageContaining("broken");
        assertThat(raw).isFalse();
        assertThat(written.toString()).contains("a=d,d=I").endsWith(Ansi.SHOW_CURSOR);
        assertThat(setup.services().savedPets().all()).containsKey("plink");
    }

    @Test
    @Timeout(20)
    void aFloodBlocksItsSenderButNeverTheLoop() throws InterruptedException {
        Mailbox<Integer> mailbox = new Mailbox<>(new Wakeup());
        Thread flood = Background.start("flood", () -> IntStream.range(0, 1_500).forEach(mailbox::postWhenThereIsRoom));
        Await.until(() -> assertThat(flood.getState()).isEqualTo(Thread.State.WAITING));

        mailbox.post(-1);
        List<Integer> taken = mailbox.takeAll();
        flood.join();
        assertThat(taken).endsWith(-1).hasSize(1_501 - mailbox.takeAll().size());
    }
}
