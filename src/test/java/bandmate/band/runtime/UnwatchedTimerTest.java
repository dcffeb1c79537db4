package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.Message;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Placed;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnwatchedTimerTest {
    private VirtualHome home;
    private VirtualBand band;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder).agent("api", EventKind.START);
        band = home.start(VirtualBand.SHOWN, "session", "api", "seed", "1").send(new Message.FocusChanged(false));
    }

    /** How many different drawings of its body the pet shows. */
    private int bodiesOver(int seconds) {
        Set<Pixels> bodies = new HashSet<>();
        for (int frame = 0; frame < seconds * 10; frame++) {
            bodies.add(band.pass(Duration.ofMillis(100))
                    .scene()
                    .picture(Placed.PET)
                    .orElseThrow()
                    .picture()
                    .figure()
                    .layers()
                    .get(1)
                    .art());
        }
        return bodies.size();
    }

    @Test
    void aPetKeepsStillAfterAMinuteOutOfFocusAndMovesWhenTheUserIsBack() {
        assertThat(bodiesOver(55)).isGreaterThan(2);
        band.pass(Duration.ofSeconds(10));

        assertThat(bodiesOver(60)).isOne();

        band.send(new Message.FocusChanged(true));
        assertThat(bodiesOver(5)).isGreaterThan(1);
    }

    @Test
    void aChangeOfStateShowsAtOnceAndWorkIsActedOutForAsLongAsItLasts() {
        band.pass(Duration.ofMinutes(2));

        home.agent("api", EventKind.PROMPT);

        assertThat(band.wake().caption()).contains("working");
        band.pass(Duration.ofMinutes(2));
        assertThat(bodiesOver(10)).isGreaterThan(1);
    }
}
