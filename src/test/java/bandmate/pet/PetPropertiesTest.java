package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Timing;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Property tests, over random sprites, brains and events.
 */
class PetPropertiesTest {
    private static final Map<State, Set<State>> LEGAL = Map.of(
            State.IDLE, EnumSet.complementOf(EnumSet.of(State.WAKE)),
            State.WALK, EnumSet.of(State.WALK, State.IDLE, State.TURN),
            State.TURN, EnumSet.complementOf(EnumSet.of(State.WAKE)),
            State.ACT, EnumSet.of(State.ACT, State.IDLE, State.TURN, State.SLEEP),
            State.SLEEP, EnumSet.of(State.SLEEP, State.WAKE),
            State.WAKE, EnumSet.of(State.WAKE, State.IDLE, State.ACT, State.TURN),
            State.WATCH, EnumSet.of(State.WATCH, State.IDLE, State.ACT, State.TURN));

    static LongStream seeds() {
        return LongStream.range(0, 60);
    }

    private static <T> T any(T[] values, RandomGenerator random) {
        return values[random.nextInt(values.length)];
    }

    private static Nature randomNature(RandomGenerator random) {
        Map<Clip, Timing> clips = new EnumMap<>(Clip.class);
        for (Clip clip : Clip.values()) {
            if (clip == Clip.IDLE || clip == Clip.ROTATE || random.nextInt(clip == Clip.WALK ? 8 : 2) > 0) {
                double[] delays = random.doubles(random.nextInt(1, 9), 16, 500).toArray();
                clips.put(
                        clip, new Timing(delays, clip == Clip.ROTATE || (clip.facesAround() && random.nextInt(6) > 0)));
            }
        }
        Repertoire repertoire = new Repertoire(clips, random.nextInt(16, 80), Set.of());
        BrainKind brain = any(BrainKind.values(), random);
        return new Nature(repertoire, Traits.of(random.nextInt(1025), "", repertoire), brain.create());
    }

    /**
     * Simulates twenty minutes of random events, calling {@code look} every {@code stride} milliseconds.
     */
    private static SimulatedPet simulate(long seed, long stride, BiConsumer<SimulatedPet, Double> look) {
        RandomGenerator random = new SplittableRandom(seed);
        SimulatedPet sim = new SimulatedPet(randomNature(random), Vitals.FRESH, seed);
        double range = 68;
        while (sim.now < Duration.ofMinutes(20).toMillis()) {
            switch (random.nextInt(12)) {
                case 0 -> {
                    range = random.nextDouble(100);
                    sim.pet.setRange(range);
                }
                case 1 -> sim.pet.seePointer(random.nextDouble(-5, 100));
                case 2 -> sim.pet.setCalm(random.nextInt(4) == 0);
                case 3, 4 -> sim.agent(any(Activity.values(), random));
                case 5, 6, 7 -> sim.cue(Cue.POKE);
                default -> sim.cue(any(Cue.values(), random));
            }
            for (long left = random.nextInt(random.nextInt(6) == 0 ? 90_000 : 600); left > 0; left -= stride) {
                look.accept(sim.pass(Math.min(stride, left)), range);
            }
        }
        return sim;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPoseCanBeDrawnAndEveryValueIsInRange(long seed) {
        Repertoire repertoire = randomNature(new SplittableRandom(seed)).repertoire();
        simulate(seed, 230, (sim, range) -> {
            Pose pose = sim.pet.pose();
            Timing timing = repertoire.timing(pose.clip());
            FeelingsSnapshot feelings = sim.pet.feelings();
            assertThat(pose.position()).isBetween(0.0, range);
            assertThat(pose.frame()).isBetween(0, timing.frames() - 1);
            assertThat(timing.directional() || pose.facing() == Direction.DOWN)
                    .as("%s faces the viewer", pose)
                    .isTrue();
            assertThat(sim.pet.nextFrame()).isGreaterThan(sim.now);
            assertThat(List.of(
                            feelings.mood(),
                            feelings.curiosity(),
                            feelings.annoyance(),
                            100 * sim.pet.vitals().energy()))
                    .allMatch(value -> value >= 0 && value <= 100);
        });
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyTransitionIsLegalAndNoEmotionSkipsContent(long seed) {
        List<Moment> moments = simulate(seed, 60_000, (sim, range) -> {}).moments;
        long emotionSince = -1_000;
        for (int i = 1; i < moments.size(); i++) {
            Moment before = moments.get(i - 1);
            Moment after = moments.get(i);
            assertThat(LEGAL.get(before.state())).as("%s to %s", before, after).contains(after.state());
            if (before.emotion() != after.emotion()) {
                assertThat(before.emotion().canChangeTo(after.emotion()))
                        .as("%s to %s", before, after)
                        .isTrue();
                assertThat(after.millis() - emotionSince)
                        .isGreaterThanOrEqualTo(before.emotion() == Emotion.CONTENT ? 100 : 1_500);
                emotionSince = after.millis();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneSeedGivesTheSameBehaviourHoweverOftenThePetIsRead(long seed) {
        assertThat(simulate(seed, 47, (sim, range) -> sim.pet.pose()).moments)
                .isEqualTo(simulate(seed, 60_000, (sim, range) -> {}).moments);
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void facingChangesOnlyInATurnByEighthsAndNeverShowsTheBack(BrainKind brain) {
        SimulatedPet sim = new SimulatedPet(brain, 3);
        Direction before = Direction.DOWN;
        while (sim.now < 600_000) {
            Direction facing = sim.pass(20).pet.pose().facing();
            if (facing != before) {
                assertThat(sim.pet.state()).isEqualTo(State.TURN);
                assertThat(Math.floorMod(facing.row() - before.row(), 8)).isIn(1, 7);
                assertThat(facing).isNotIn(Direction.UP, Direction.UP_LEFT, Direction.UP_RIGHT);
            }
            before = facing;
        }
    }

    @Test
    void aClockJumpIsSkippedAndCountsAsRest() {
        SimulatedPet sim = new SimulatedPet(SimulatedPet.plink(BrainKind.LIVELY), new Vitals(10, 0.1), 1).pass(5_000);
        int simulated = sim.moments.size();
        sim.pet.advanceTo(Duration.ofDays(30).toMillis());
        assertThat(sim.moments).hasSizeLessThan(simulated + 3);
        assertThat(sim.pet.vitals()).isEqualTo(new Vitals(70, 1));
    }
}
