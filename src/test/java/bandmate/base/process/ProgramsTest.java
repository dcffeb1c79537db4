package bandmate.base.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramsTest {
    private static Programs.Result feed(String script, Duration timeout) {
        return Programs.feed(List.of("/bin/sh", "-c", script), "input", timeout);
    }

    @Test
    void aProgramThatHangsIsStopped() {
        assertThat(feed("sleep 600", Duration.ofMillis(50)).output()).contains("was stopped");
    }

    @Test
    void whatAProgramLeavesInTheBackgroundIsNotWaitedFor(@TempDir Path folder) {
        assertThat(feed("cd '" + folder + "'; while [ -d \"$PWD\" ]; do sleep 1; done &", Duration.ofSeconds(20))
                        .succeeded())
                .isTrue();
    }

    @Test
    void aSilentFailureGivesItsStatus() {
        assertThat(feed("exit 7", Duration.ofSeconds(20)))
                .isEqualTo(new Programs.Result(false, "its exit status was 7"));
    }

    @Test
    void aProgramWithMuchToSayIsNotHeldUpAndItsLastWordsAreKept() {
        assertThat(feed("yes noise | head -n 40000 >&2; echo last >&2; exit 1", Duration.ofSeconds(20))
                        .lastLine())
                .isEqualTo("last");
    }
}
