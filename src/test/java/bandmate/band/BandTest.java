package bandmate.band;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.catalog.Catalog;
import bandmate.catalog.SpriteCache;
import bandmate.session.Inbox;
import bandmate.session.SystemEvidence;
import bandmate.settings.ConfigFile;
import bandmate.settings.LiveSettings;
import bandmate.settings.SavedPets;
import bandmate.settings.Settings;
import bandmate.system.Folders;
import bandmate.terminal.Ansi;
import bandmate.terminal.Input;
import bandmate.terminal.Tty;
import bandmate.terminal.WindowSize;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BandTest {
    private final StringBuilder written = new StringBuilder();
    private boolean raw;

    /** A kitty that fails once it has been sent a picture. */
    private final class FailingTty implements Tty {
        private boolean failed;

        @Override
        public void write(String text) {
            written.append(text);
            if (text.contains("a=p") && !failed) {
                failed = true;
                throw new IllegalStateException("broken");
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
            listener.accept(new Input.KittyGraphics(true));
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

    @Test
    void afterAnExceptionTheTerminalIsRestoredAndThePetIsSaved(@TempDir Path home) {
        Folders folders = Folders.of(Map.of("HOME", home.toString()));
        Band band = new Band(new Supplies(
                new LiveSettings(ConfigFile.in(folders), Settings.DEFAULTS),
                new Catalog(new SpriteCache(home), home, home, new SplittableRandom(1)),
                (settings, progress) -> null,
                SavedPets.in(folders),
                new Inbox(folders.runtime()),
                new SystemEvidence(),
                () -> false));
        assertThatThrownBy(() -> band.run(new TerminalHost(new FailingTty(), Map.of(), Optional.empty())))
                .hasMessage("broken");
        assertThat(raw).isFalse();
        assertThat(written.toString()).contains("a=d,d=I").endsWith(Ansi.ERASE_DOWN + Ansi.SHOW_CURSOR);
        assertThat(SavedPets.in(folders).all()).containsKey("plink");
    }
}
