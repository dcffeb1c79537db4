package bandmate.base.process;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.WithHome;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

class ProcessTreeTest {
    /** Every look at it fails, as one can on macOS while the table grows. */
    private static final ProcessHandle FAILING = (ProcessHandle) java.lang.reflect.Proxy.newProxyInstance(
            ProcessTreeTest.class.getClassLoader(),
            new Class<?>[] {ProcessHandle.class},
            (proxy, method, arguments) -> {
                throw new IllegalStateException("sysctl failed");
            });

    @Test
    void aLookThatFailsGivesAnEmptyAnswer() {
        assertThat(ProcessTree.descendantsOf(FAILING)).isEmpty();
        assertThat(ProcessTree.argumentsOf(FAILING)).isEmpty();
        assertThat(ProcessTree.programOf(FAILING)).isEmpty();
        assertThat(ProcessTree.startOf(FAILING)).isEqualTo(Instant.EPOCH);
    }

    @Test
    @ExtendWith(WithHome.class)
    void anotherProcesssVariablesAreRead(Home home) {
        home.environment.put("KITTY_LISTEN_ON", "unix:/tmp/kitty=1");
        // It waits for its input. A Mac would hide the variables of one of its own programs, such as sleep.
        ProcessHandle other = home.start(home.builder(System.getProperty("java.home") + "/bin/keytool", "-printcert"))
                .toHandle();

        Await.until(() -> assertThat(ProcessTree.variablesOf(List.of(ProcessHandle.current(), other))
                        .get(1))
                .containsEntry("KITTY_LISTEN_ON", "unix:/tmp/kitty=1"));
    }
}
