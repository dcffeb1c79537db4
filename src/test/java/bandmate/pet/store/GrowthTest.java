package bandmate.pet.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    private static final LocalDate DAY = LocalDate.of(2030, 5, 6);

    private static int daysUntil(int level, int turns) {
        Growth growth = Growth.beginning(DAY);
        int days = 0;
        while (growth.level() < level) {
            growth = growth.after(DAY.plusDays(days++), turns);
        }
        return days;
    }

    @Test
    void atThirtyTurnsADayAFirstEvolutionTakesAboutAWeekAndTheTopOverAYear() {
        assertThat(daysUntil(16, 30)).isBetween(5, 7);
        assertThat(daysUntil(20, 30)).isBetween(7, 9);
        assertThat(daysUntil(100, 30)).isGreaterThan(366).isEqualTo(daysUntil(100, 3_000));
    }

    @Test
    void eachTurnIsWorthNoMoreThanTheLastHoweverTheyAreSaved() {
        Growth growth = Growth.beginning(DAY);
        List<Long> gains = new ArrayList<>();
        for (int turn = 0; turn < 40; turn++) {
            gains.add(growth.after(DAY, 1).experience() - growth.experience());
            growth = growth.after(DAY, 1);
        }
        assertThat(gains)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .startsWith(10L)
                .endsWith(0L);
        assertThat(growth).isEqualTo(Growth.beginning(DAY).after(DAY, 40));
    }

    @Test
    void aDayTogetherCountsOnceHoweverLongTheAbsence() {
        assertThat(Growth.beginning(DAY)
                        .after(DAY.plusYears(1), 0)
                        .after(DAY.plusYears(1), 0)
                        .experience())
                .isEqualTo(80);
    }

    @Test
    void growthGoesOnOnceAClockThatWasAheadIsPutRight() {
        Growth corrected = Growth.beginning(DAY).after(DAY.plusYears(1), 0).after(DAY, 1);

        assertThat(corrected.experience()).isEqualTo(80 + 10);
        assertThat(corrected.after(DAY.plusDays(1), 1).experience()).isEqualTo(2 * (80 + 10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 365})
    void settingTheClockToAndFroEarnsNothingMore(int days) {
        Growth once = Growth.beginning(DAY).after(DAY.plusDays(days), 30);
        Growth growth = once;
        for (int round = 0; round < 10; round++) {
            growth = growth.after(DAY, 30).after(DAY.plusDays(days), 30);
        }

        assertThat(growth.experience()).isEqualTo(once.experience());
    }
}
