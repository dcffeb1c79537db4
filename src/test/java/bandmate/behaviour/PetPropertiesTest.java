package bandmate.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Random sheets, brains and events. */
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

    private static <T> T any(T[] values, RandomGenerator chance) {
        return values[chance.nextInt(values.length)];
    }

    private static Nature randomNature(RandomGenerator chance) {
        Map<Clip, Timing> clips = new EnumMap<>(Clip.class);
        for (Clip clip : Clip.values()) {
            if (clip == Clip.IDLE || clip == Clip.ROTATE || chance.nextInt(clip == Clip.WALK ? 8 : 2) > 0) {
                double[] delays = chance.doubles(chance.nextInt(1, 9), 16, 500).toArray();
                clips.put(
                        clip, new Timing(delays, clip == Clip.ROTATE || (clip.facesAround() && chance.nextInt(6) > 0)));
            }
        }
        Repertoire repertoire = new Repertoire(clips, chance.nextInt(16, 80), Set.of());
        BrainKind brain = any(BrainKind.values(), chance);
        return new Nature(repertoire, Traits.of(chance.nextInt(1025), "", repertoire), brain.create());
    }

    /** Twenty minutes of events, looked at every {@code stride} milliseconds. */
    private static Life live(long seed, long stride, BiConsumer<Life, Double> look) {
        RandomGenerator chance = new SplittableRandom(seed);
        Life life = new Life(randomNature(chance), Vitals.FRESH, seed);
        double range = 68;
        while (life.now < Duration.ofMinutes(20).toMillis()) {
            switch (chance.nextInt(12)) {
                case 0 -> {
                    range = chance.nextDouble(100);
                    life.pet.setRange(range);
                }
                case 1 -> life.pet.seePointer(chance.nextDouble(-5, 100));
                case 2 -> life.pet.setCalm(chance.nextInt(4) == 0);
                case 3, 4 -> life.agent(any(Activity.values(), chance));
                case 5, 6, 7 -> life.cue(Cue.POKE);
                default -> life.cue(any(Cue.values(), chance));
            }
            for (long left = chance.nextInt(chance.nextInt(6) == 0 ? 90_000 : 600); left > 0; left -= stride) {
                look.accept(life.pass(Math.min(stride, left)), range);
            }
        }
        return life;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPoseCanBeDrawnAndEveryValueIsInRange(long seed) {
        Repertoire repertoire = randomNature(new SplittableRandom(seed)).repertoire();
        live(seed, 230, (life, range) -> {
            Pose pose = life.pet.pose();
            Timing timing = repertoire.timing(pose.clip());
            FeelingsSnapshot heart = life.pet.feelings();
            assertThat(pose.position()).isBetween(0.0, range);
            assertThat(pose.frame()).isBetween(0, timing.frames() - 1);
            assertThat(timing.directional() || pose.facing() == Direction.DOWN)
                    .as("%s faces the viewer", pose)
                    .isTrue();
            assertThat(life.pet.nextFrame()).isGreaterThan(life.now);
            assertThat(List.of(
                            heart.mood(),
                            heart.curiosity(),
                            heart.annoyance(),
                            100 * life.pet.vitals().energy()))
                    .allMatch(value -> value >= 0 && value <= 100);
        });
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyTransitionIsLegalAndNoEmotionSkipsContent(long seed) {
        List<Moment> moments = live(seed, 60_000, (life, range) -> {}).moments;
        long emotionSince = -1_000;
        for (int i = 1; i < moments.size(); i++) {
            Moment before = moments.get(i - 1);
            Moment after = moments.get(i);
            assertThat(LEGAL.get(before.state())).as("%s to %s", before, after).contains(after.state());
            if (before.emotion() != after.emotion()) {
                assertThat(before.emotion().borders(after.emotion()))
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
    void oneSeedGivesOneLifeHoweverOftenItIsLookedAt(long seed) {
        assertThat(live(seed, 47, (life, range) -> life.pet.pose()).moments)
                .isEqualTo(live(seed, 60_000, (life, range) -> {}).moments);
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void facingChangesOnlyInATurnByEighthsAndNeverShowsTheBack(BrainKind brain) {
        Life life = new Life(brain, 3);
        Direction before = Direction.DOWN;
        while (life.now < 600_000) {
            Direction facing = life.pass(20).pet.pose().facing();
            if (facing != before) {
                assertThat(life.pet.state()).isEqualTo(State.TURN);
                assertThat(Math.floorMod(facing.row() - before.row(), 8)).isIn(1, 7);
                assertThat(facing).isNotIn(Direction.UP, Direction.UP_LEFT, Direction.UP_RIGHT);
            }
            before = facing;
        }
    }

    @Test
    void aJumpOfTheClockCostsNoWorkAndRestsThePet() {
        Life life = new Life(Life.plink(BrainKind.LIVELY), new Vitals(10, 0.1), 1).pass(5_000);
        int lived = life.moments.size();
        life.pet.advanceTo(Duration.ofDays(30).toMillis());
        assertThat(life.moments).hasSizeLessThan(lived + 3);
        assertThat(life.pet.vitals()).isEqualTo(new Vitals(70, 1));
    }
}
