package bandmate.base.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    private static final Duration BRIEFLY = Duration.ofMillis(30);

    @TempDir
    Path folder;

    @Test
    void aHeldLockKeepsOutOnlyThoseWhoWantTheSameFileAndNotForEver() throws IOException {
        Path lock = folder.resolve("lock");
        Path other = folder.resolve("other");

        SafeFile.locked(lock, () -> {
            CompletableFuture.runAsync(() -> SafeFile.update(other, text -> "written"))
                    .orTimeout(20, TimeUnit.SECONDS)
                    .join();
            assertThatThrownBy(() -> SafeFile.locked(lock, BRIEFLY, () -> {}))
                    .hasMessageContaining(lock + " is locked");
        });
        SafeFile.locked(lock, BRIEFLY, () -> Files.writeString(other, Files.readString(other) + " twice"));

        assertThat(other).hasContent("written twice");
    }

    @Test
    void threadsThatUpdateOneFileLoseNothing() {
        Path file = folder.resolve("file");

        IntStream.range(0, 40).parallel().forEach(i -> SafeFile.update(file, text -> text + "x"));

        assertThat(file).hasContent("x".repeat(40));
    }
}
