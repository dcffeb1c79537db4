package bandmate.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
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
    void whereTheStartIsNotKnownTheTimeOfTheEventTells() {
        ProcessId bare = new ProcessId(own.pid(), 0);

        assertThat(processes.isRunning(bare, Instant.now())).isTrue();
        assertThat(processes.isRunning(bare, Instant.now().minus(Duration.ofDays(1))))
                .isFalse();
    }
}
