package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Task;
import bandmate.pet.model.CompanionPose;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompanionsTest {
    @ParameterizedTest
    @CsvSource({"170, false", "390, false", "1300, true"})
    void companionsShareThePetsWakeUpsWhereTheyCanAndMissNoMove(long petFrame, boolean expectsOwnWakeUps) {
        Companions companions = new Companions();
        companions.follow(Map.of("a", Task.READING, "b", Task.READING));
        companions.advanceTo(0, false);

        boolean woke = false;
        List<CompanionPose> shown = companions.poses(2_000, false);
        for (long now = 2_000; now < 20_000; ) {
            now = companions.nextFrame(now, false, (now / petFrame + 1) * petFrame);
            woke |= now % petFrame != 0;
            List<CompanionPose> latest = companions.poses(now, false);
            assertThat(latest).as("at most one has moved by %d ms", now).containsAnyElementsOf(shown);
            shown = latest;
        }

        assertThat(woke).isEqualTo(expectsOwnWakeUps);
    }
}
