package bandmate.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.pet.brain.BrainKind;
import bandmate.pet.brain.Choice;
import bandmate.pet.brain.Situation;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class BrainsTest {
    private static final Repertoire PLINK =
            OwnPet.PLINK.listing(Variant.USUAL).art().get().repertoire();

    private static Subject plink(BrainKind brain) {
        return new Subject("Plink", PLINK, Traits.of(7, "", PLINK), brain);
    }

    private static Map<Choice, Double> odds(BrainKind brain, boolean quiet) {
        return new Odds(plink(brain), 0.3, 0.5, quiet, false).percentages();
    }

    @Test
    void uniformTreatsEveryRowAlikeAndFixedKeepsToTheBaseWeights() {
        assertThat(odds(BrainKind.UNIFORM, true).values())
                .hasSize(15)
                .allMatch(chance -> Math.abs(chance - 100.0 / 15) < 1e-9);
        assertThat(odds(BrainKind.FIXED, true).get(Choice.WALK)).isCloseTo(100.0 * 40 / 102, within(1e-9));
    }

    @Test
    void aQuietSessionMultipliesTheWeightOfSleepByFive() {
        ToDoubleFunction<Map<Choice, Double>> againstIdle = odds -> odds.get(Choice.SLEEP) / odds.get(Choice.IDLE);
        assertThat(againstIdle.applyAsDouble(odds(BrainKind.DRIVES, true)))
                .isCloseTo(5 * againstIdle.applyAsDouble(odds(BrainKind.DRIVES, false)), within(1e-9));
    }

    @Test
    void eachRecentRepeatHalvesAChoicesWeight() {
        Situation situation = new Situation(
                plink(BrainKind.DRIVES).traits(),
                PLINK,
                0.8,
                0,
                0,
                List.of(Choice.EAT, Choice.NOD, Choice.EAT),
                false,
                false,
                FeelingsSnapshot.AT_EASE);
        Map<Choice, Double> odds = BrainKind.DRIVES.create().odds(situation);
        assertThat(odds.get(Choice.EAT)).isCloseTo(odds.get(Choice.PULL), within(1e-9));
    }

    @Test
    void theUtilityBrainVariesItsChoices() {
        Results results = new Experiment(
                        Scenario.QUIET, Duration.ofHours(2), 80, LocalTime.of(10, 0), true, true, false)
                .repeat(plink(BrainKind.UTILITY), 20);
        for (State state : List.of(State.SLEEP, State.WALK, State.IDLE, State.ACT)) {
            assertThat(results.mean(run -> run.percentIn(state)))
                    .as("%s", state)
                    .isBetween(3.0, 50.0);
        }
        assertThat(results.mean(RunStatistics::longestRepeat)).isLessThan(15);
    }

    @Test
    void aPersonalityGivesAnotherIndividualAndTheSameTextTheSameOne() {
        assertThat(Traits.of(7, "shy", PLINK))
                .isEqualTo(Traits.of(7, "shy", PLINK))
                .isNotIn(Traits.of(7, "", PLINK), Traits.of(7, "bold", PLINK));
    }
}
