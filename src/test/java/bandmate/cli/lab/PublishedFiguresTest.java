package bandmate.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.pet.brain.BrainKind;
import bandmate.pet.brain.Choice;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.Needs;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks the figures published for the drives model, and those documented for the lively brain. It needs the real sprites' timings.
 */
class PublishedFiguresTest {
    private static final String GENGAR = "sprite/0094";
    private static final String LUCARIO = "timing/0448";
    private static final String DIALGA = "sprite/0483";

    private static Subject subject(String sheet, BrainKind brain) {
        Repertoire repertoire = SpriteSource.at(Needs.sample(sheet)).repertoire();
        return new Subject(sheet, repertoire, Traits.of(Integer.parseInt(sheet.substring(7)), "", repertoire), brain);
    }

    private static Results run(String sheet, BrainKind brain, Scenario scenario, int minutes, int columns) {
        return new Experiment(scenario, Duration.ofMinutes(minutes), columns, LocalTime.of(10, 0), true, true, false)
                .repeat(subject(sheet, brain), 200);
    }

    @ParameterizedTest
    @CsvSource({
        GENGAR + ", 0.70 2.99 1.31 1.35 0.39 0.37 1.42",
        LUCARIO + ", 0.94 3.71 1.68 1.33 0.76 0.77 1.55",
        DIALGA + ", 0.97 3.62 2.58 1.77 1.47 0.94 1.42"
    })
    void traits(String sheet, String published) {
        assertThat(subject(sheet, BrainKind.DRIVES).traits().measures())
                .map(trait -> Chart.format("%.2f", trait.value()))
                .containsExactly(published.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        GENGAR + ", 0.8, WALK, 53.3",
        GENGAR + ", 0.8, SLEEP, 1.7",
        GENGAR + ", 0.2, SIT, 12.8",
        GENGAR + ", 0.2, SLEEP, 7.9",
        DIALGA + ", 0.8, WALK, 74.3"
    })
    void odds(String sheet, double energy, Choice choice, double published) {
        assertThat(new Odds(subject(sheet, BrainKind.DRIVES), energy, 0, false, false)
                        .percentages()
                        .get(choice))
                .isCloseTo(published, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        GENGAR + ", 32.7, 35.6, 22.9, 6.1",
        LUCARIO + ", 35.5, 38.7, 17.0, 4.9",
        DIALGA + ", 24.8, 35.0, 37.1, 0.1"
    })
    void quietShares(String sheet, double sleep, double walk, double idle, double act) {
        Results results = run(sheet, BrainKind.DRIVES, Scenario.QUIET, 120, 80);
        Map.of(State.SLEEP, sleep, State.WALK, walk, State.IDLE, idle, State.ACT, act)
                .forEach((state, published) -> assertThat(results.mean(run -> run.percentIn(state)))
                        .as("%s", state)
                        .isCloseTo(published, within(3.5)));
    }

    @Test
    void underLivelyTheSleepierSleepsMoreAndDialgaFindsSomethingToDo() {
        List<Results> all = Stream.of(GENGAR, LUCARIO, DIALGA)
                .map(sheet -> run(sheet, BrainKind.LIVELY, Scenario.QUIET, 120, 80))
                .toList();
        assertThat(all)
                .map(results -> results.mean(run -> run.percentIn(State.SLEEP)))
                .isSorted();
        assertThat(all.get(2).mean(run -> run.percentIn(State.ACT))).isGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {GENGAR, LUCARIO, DIALGA})
    void underLivelyAllWatchNearlyAllTheTimeAtAnyWidth(String sheet) {
        for (int columns = 40; columns <= 160; columns += 20) {
            assertThat(run(sheet, BrainKind.LIVELY, Scenario.WORKING, 10, columns)
                            .runs())
                    .allMatch(run -> run.percentIn(State.WATCH) >= 90);
        }
    }

    @Test
    void underLivelyAllArriveWithinTenSecondsAndTheAttachedSooner() {
        ToDoubleFunction<String> arrival = sheet ->
                run(sheet, BrainKind.LIVELY, Scenario.WORKING, 1, 80).mean(RunStatistics::secondsUntilWatching);
        double aloof = arrival.applyAsDouble(GENGAR);
        assertThat(aloof).isLessThan(10);
        assertThat(Stream.of(LUCARIO, DIALGA)).allMatch(attached -> arrival.applyAsDouble(attached) < aloof - 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {GENGAR, DIALGA, "plink"})
    void noClipFillsAWorkingDayAndAQuietPetIsMostlyContent(String sheet) {
        for (BrainKind brain : List.of(BrainKind.LIVELY, BrainKind.UTILITY)) {
            Repertoire own = OwnPet.PLINK.listing(Variant.USUAL).art().get().repertoire();
            Subject subject = sheet.equals("plink")
                    ? new Subject(sheet, own, Traits.of(1, "", own), brain)
                    : subject(sheet, brain);
            RunStatistics day = new Experiment(
                            Scenario.DAY, Duration.ofHours(8), 80, LocalTime.of(9, 0), true, true, false)
                    .run(subject, 1);
            RunStatistics quiet = new Experiment(
                            Scenario.QUIET, Duration.ofHours(2), 80, LocalTime.of(10, 0), true, true, false)
                    .run(subject, 1);

            assertThat(Clip.values())
                    .allMatch(clip -> day.percentOfWorkIn(clip) <= 40)
                    .anyMatch(clip -> day.percentOfWorkIn(clip) > 10);
            assertThat(day.percentIn(Emotion.CONTENT)).isLessThan(80);
            assertThat(quiet.percentIn(Emotion.BORED) + quiet.percentIn(Emotion.LONELY))
                    .isBetween(1.0, 20.0);
        }
    }
}
