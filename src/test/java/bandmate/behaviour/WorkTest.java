package bandmate.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalTime;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorkTest {
    private final Life life = new Life(BrainKind.LIVELY, 1);

    private static Life work(Life life, Task task) {
        life.pet.follow(new AgentSnapshot(Activity.WORKING, task, Outcome.NONE, Map.of()));
        return life;
    }

    private List<Pose> posesFor(long millis) {
        return LongStream.range(0, millis / 50)
                .mapToObj(any -> life.pass(50).pet.pose())
                .toList();
    }

    @Test
    void eachTaskHasAPropOfItsOwnAndSeveralMotionsAndIsAllWatching() {
        work(life, Task.THINKING).until(State.WATCH);
        Set<Prop> props = EnumSet.of(Prop.NONE);
        for (Task task : Task.values()) {
            work(life, task).pass(5_000);
            int first = life.moments.size();
            List<Pose> poses = posesFor(60_000);

            assertThat(poses.stream().map(Pose::prop).distinct())
                    .singleElement()
                    .matches(props::add);
            assertThat(poses).map(Pose::propFrame).contains(0, 1);
            assertThat(poses).map(Pose::emote).containsOnly(Emote.NONE);
            assertThat(poses.stream().map(Pose::clip).distinct()).hasSizeGreaterThan(2);
            assertThat(life.moments.subList(first, life.moments.size()))
                    .allMatch(moment ->
                            moment.state() == State.WATCH && moment.task().equals(Optional.of(task)));
        }
    }

    @Test
    void aToolThatIsOverAtOnceStillShowsAndABurstDoesNotTwitch() {
        work(life, Task.THINKING).pass(10_000).pet.glimpse(Task.EDITING, "");
        assertThat(life.pass(2_000).pet.task()).contains(Task.EDITING);
        assertThat(life.pass(2_000).pet.task()).contains(Task.THINKING);

        int changes = 0;
        for (int call = 0; call < 100; call++) {
            Optional<Task> before = life.pet.task();
            changes += work(
                                    life,
                                    List.of(Task.READING, Task.THINKING, Task.EDITING, Task.RUNNING, Task.THINKING)
                                            .get(call % 5))
                            .pass(100)
                            .pet
                            .task()
                            .equals(before)
                    ? 0
                    : 1;
        }
        assertThat(changes).isBetween(2, 8);
    }

    @Test
    void aHotTemperedPetAttacksItsWorkMore() {
        ToDoubleFunction<Double> blows = temper -> {
            Nature plink = Life.plink(BrainKind.LIVELY);
            Life its = new Life(
                    new Nature(plink.repertoire(), new Traits(1, 3, 1, 1, temper, 1, 1), plink.brain()),
                    Vitals.FRESH,
                    1);
            return work(its, Task.EDITING).pass(600_000).moments.stream()
                    .filter(moment -> moment.clip() == Clip.ATTACK)
                    .count();
        };
        assertThat(blows.applyAsDouble(1.6)).isGreaterThan(1.5 * blows.applyAsDouble(0.2));
    }

    @Test
    void aCalmPetShowsItsTaskByThePropAlone() {
        life.pet.setCalm(true);
        work(life, Task.READING).pass(1_000);
        assertThat(posesFor(30_000)).containsOnly(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE, Prop.BOOK, 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"DRIVES", "FIXED", "UNIFORM"})
    void theOtherBrainsOnlyWatch(BrainKind brain) {
        Life other = work(new Life(brain, 1), Task.READING).until(State.WATCH).pass(5_000);
        assertThat(other.pet.pose()).extracting(Pose::clip, Pose::prop).containsExactly(Clip.IDLE, Prop.NONE);
    }

    @ParameterizedTest
    @CsvSource({"DONE, POSE, DONE_FLAG", "FAILED, LAYING, FAILED_FLAG"})
    void anOutcomeHasAPoseThatLastsAndAFlagThatLastsLonger(Outcome outcome, Clip clip, Prop flag) {
        life.pet.follow(new AgentSnapshot(Activity.IDLE, Task.THINKING, outcome, Map.of()));
        List<Pose> poses = posesFor(240_000);
        assertThat(poses.stream().filter(pose -> pose.clip() == clip).count()).isGreaterThan(poses.size() / 2);

        assertThat(life.until(State.WALK).pet.pose().prop()).isEqualTo(flag);
        assertThat(life.agent(Activity.IDLE).pet.pose().prop()).isEqualTo(Prop.NONE);
    }

    @Test
    void onlyALongTurnEarnsHopsAndSparklesAndTheSparklesAreRare() {
        life.cue(Cue.doneAfter(Duration.ofSeconds(30)));
        assertThat(posesFor(2_000)).noneMatch(pose -> pose.clip() == Clip.HOP || pose.emote() == Emote.EXCITED);
        life.cue(Cue.doneAfter(Duration.ofMinutes(3)));
        assertThat(posesFor(2_000)).anyMatch(pose -> pose.clip() == Clip.HOP && pose.emote() == Emote.EXCITED);
        life.pass(180_000).cue(Cue.LONG_TURN_DONE);
        assertThat(posesFor(2_000)).noneMatch(pose -> pose.emote() == Emote.EXCITED);
    }

    @Test
    void itIsGladOnceWhenTheUserIsBackAndSleepyInTheEvening() {
        assertThat(life.pass(3_600_000).cue(Cue.PROMPT).pet.pose().emote()).isEqualTo(Emote.HEART);
        assertThat(life.pass(60_000).cue(Cue.PROMPT).pet.pose().emote()).isNotEqualTo(Emote.HEART);

        life.timeOfDay = LocalTime.of(21, 0);
        assertThat(life.after(() -> {}, 600_000)).map(Moment::emotion).contains(Emotion.SLEEPY);
    }

    @Test
    void aBerryIsEatenInTwoBites() {
        life.cue(Cue.FEED);
        assertThat(life.pet.treatPosition()).hasValue(8);
        assertThat(posesFor(9_000).stream().filter(pose -> pose.prop() == Prop.BERRY))
                .allMatch(pose -> pose.position() == 8 && pose.clip() == Clip.EAT)
                .map(Pose::propFrame)
                .containsSequence(0, 1);
    }

    @Test
    void aReactionWhileItPacesDoesNotSendItWalkingToItsPlaceAgain() {
        work(life, Task.THINKING).until(State.WATCH);
        assertThat(life.after(
                        () -> IntStream.range(0, 60)
                                .forEach(any -> life.cue(Cue.PROMPT).pass(4_300)),
                        0))
                .map(Moment::state)
                .doesNotContain(State.WALK);
    }
}
