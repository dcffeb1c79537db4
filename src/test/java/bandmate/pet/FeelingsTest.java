package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Timing;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FeelingsTest {
    private static final long MINUTE = 60_000;

    private final SimulatedPet sim = new SimulatedPet(BrainKind.LIVELY, 1);

    private List<Emotion> feltAfter(Runnable action, long millis) {
        return sim.after(action, millis).stream().map(Moment::emotion).toList();
    }

    @Test
    void aDayReachesAllNineEmotionsThroughRealEvents() {
        assertThat(sim.pet.emotion()).isEqualTo(Emotion.CONTENT);
        assertThat(feltAfter(() -> sim.cue(Cue.START).cue(Cue.DONE), 5_000)).contains(Emotion.EXCITED);
        assertThat(feltAfter(() -> sim.agent(Activity.WORKING).cue(Cue.NEW_TOOL), 5_000))
                .contains(Emotion.CURIOUS);
        assertThat(feltAfter(() -> sim.cue(Cue.NEW_TOOL).cue(Cue.SUBAGENT), 5_000))
                .contains(Emotion.STARTLED);
        sim.agent(Activity.IDLE).cue(Cue.DONE).pass(5_000);
        assertThat(feltAfter(
                        () -> IntStream.range(0, 12)
                                .forEach(poke -> sim.cue(Cue.POKE).pass(400)),
                        2_000))
                .contains(Emotion.ANNOYED);
        assertThat(feltAfter(() -> {}, 25 * MINUTE))
                .contains(Emotion.ASLEEP, Emotion.BORED)
                .doesNotContain(Emotion.LONELY);
        assertThat(feltAfter(() -> {}, 70 * MINUTE)).contains(Emotion.LONELY);
        sim.timeOfDay = LocalTime.of(19, 0);
        assertThat(feltAfter(
                        () -> IntStream.range(0, 120)
                                .forEach(game -> sim.cue(Cue.STROKE).pass(3_000)),
                        1_000))
                .contains(Emotion.SLEEPY);
    }

    @Test
    void anAnnoyedPetShakesAndWalksAwayFromThePointer() {
        sim.pet.moveTo(34);
        sim.pet.seePointer(40);
        while (sim.pet.emotion() != Emotion.ANNOYED) {
            sim.cue(Cue.POKE).pass(300);
        }
        assertThat(sim.until(State.WALK).pet.pose().facing()).isEqualTo(Direction.LEFT);
    }

    @Test
    void thePetLooksTowardAPointerThatIsNew() {
        sim.pet.seePointer(50);
        assertThat(sim.pass(300).pet.pose().facing()).isEqualTo(Direction.DOWN_RIGHT);
        assertThat(sim.pet.feelings().curiosity()).isGreaterThan(60);
    }

    @Test
    void aPokeStartlesASleeperButAFailureDoesNotWakeIt() {
        assertThat(sim.until(State.SLEEP)
                        .pass(3_000)
                        .cue(Cue.FAILED)
                        .cue(Cue.NEW_TOOL)
                        .pet
                        .state())
                .isEqualTo(State.SLEEP);
        assertThat(feltAfter(() -> sim.cue(Cue.POKE), 1_000)).contains(Emotion.STARTLED);
    }

    @ParameterizedTest
    @CsvSource({"500, 1000", "1500, 1500"})
    void aSleeperBreathesSlowly(double drawnFrame, long shownFrame) {
        Timing timing = new Timing(new double[] {drawnFrame, drawnFrame}, false);
        Repertoire repertoire = new Repertoire(Map.of(Clip.IDLE, timing, Clip.SLEEP, timing), 32, Set.of());
        Nature nature = new Nature(repertoire, Traits.of(1, "", repertoire), BrainKind.LIVELY.create());
        SimulatedPet sleeper = new SimulatedPet(nature, Vitals.FRESH, 1).until(State.SLEEP);

        List<Integer> frames = Stream.generate(
                        () -> sleeper.pass(shownFrame).pet.pose().frame())
                .limit(4)
                .toList();

        assertThat(frames).containsExactly(1, 0, 1, 0);
    }

    @Test
    void aLowBatteryLowersTheMood() {
        sim.pet.setLowBattery(true);
        assertThat(sim.pass(20 * MINUTE).pet.feelings().mood()).isLessThan(55);
        assertThat(new SimulatedPet(BrainKind.LIVELY, 1)
                        .pass(20 * MINUTE)
                        .pet
                        .feelings()
                        .mood())
                .isEqualTo(70);
    }

    @Test
    void thePetNapsMoreAtNightButStillWakesForWork() {
        sim.timeOfDay = LocalTime.of(2, 0);
        ToIntFunction<SimulatedPet> naps = simulated -> (int) simulated.pass(300 * MINUTE).moments.stream()
                .filter(moment -> moment.state() == State.WAKE)
                .count();
        assertThat(naps.applyAsInt(sim)).isGreaterThan(naps.applyAsInt(new SimulatedPet(BrainKind.LIVELY, 1)));
        assertThat(sim.until(State.SLEEP)
                        .agent(Activity.WORKING)
                        .pass(20_000)
                        .pet
                        .state())
                .isEqualTo(State.WATCH);
    }

    @ParameterizedTest
    @EnumSource(names = {"DRIVES", "FIXED", "UNIFORM"})
    void feelingsDoNotChangeWhatTheOtherBrainsDo(BrainKind brain) {
        Function<Double, List<Pose>> lifeInMood = mood -> {
            SimulatedPet simulated = new SimulatedPet(SimulatedPet.plink(brain), new Vitals(mood, 0.8), 5);
            return Stream.generate(() -> simulated.pass(10_000).pet.pose())
                    .map(pose -> new Pose(pose.clip(), pose.facing(), pose.frame(), pose.position(), Emote.NONE))
                    .limit(400)
                    .toList();
        };
        assertThat(lifeInMood.apply(0.0)).isEqualTo(lifeInMood.apply(100.0));
    }
}
