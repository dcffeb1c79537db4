package bandmate.base.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SystemProcessesTest {
    private final Processes processes = new SystemProcesses();
    private final ProcessId own = SystemProcesses.own();

    @Test
    void aProcessIsToldFromAnEarlierOneWithItsIdByItsStart() {
        assertThat(processes.isRunning(own, Instant.now())).isTrue();
        assertThat(processes.isRunning(new ProcessId(own.pid(), own.startTicks() + 1), Instant.now()))
                .isFalse();
    }

    @Test
    void childrenAreFoundAsTheyComeAndGo() throws IOException, InterruptedException {
        Set<Long> before = processes.childrenOf(own.pid()).keySet();
        Process child = new ProcessBuilder("sleep", "60").start();
        try {
            assertThat(before).doesNotContain(child.pid());
            assertThat(processes.childrenOf(child.pid())).isEmpty();
            assertThat(processes.childrenOf(own.pid())).containsKey(child.pid());
        } finally {
            child.destroy();
        }
        child.waitFor();

        assertThat(processes.childrenOf(own.pid())).doesNotContainKey(child.pid());
    }

    @Test
    void whereTheStartIsNotKnownTheTimeOfTheEventTells() {
        ProcessId bare = new ProcessId(own.pid(), 0);

        assertThat(processes.isRunning(bare, Instant.now())).isTrue();
        assertThat(processes.isRunning(bare, Instant.now().minus(Duration.ofDays(1))))
                .isFalse();
    }
}
