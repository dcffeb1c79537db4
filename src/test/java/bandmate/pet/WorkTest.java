package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.agent.model.AgentSnapshot;
import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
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
    private final SimulatedPet sim = new SimulatedPet(BrainKind.LIVELY, 1);

    private static SimulatedPet work(SimulatedPet sim, Task task) {
        sim.pet.follow(new AgentSnapshot(Activity.WORKING, task, Outcome.NONE, Map.of()));
        return sim;
    }

    private List<Pose> posesFor(long millis) {
        return LongStream.range(0, millis / 50)
                .mapToObj(any -> sim.pass(50).pet.pose())
                .toList();
    }

    @Test
    void eachTaskHasItsOwnPropAndSeveralClipsAndCountsAsWatching() {
        work(sim, Task.THINKING).until(State.WATCH);
        Set<Prop> props = EnumSet.of(Prop.NONE);
        for (Task task : Task.values()) {
            work(sim, task).pass(5_000);
            int first = sim.moments.size();
            List<Pose> poses = posesFor(60_000);

            assertThat(poses.stream().map(Pose::prop).distinct())
                    .singleElement()
                    .matches(props::add);
            assertThat(poses).map(Pose::propFrame).contains(0, 1);
            assertThat(poses).map(Pose::emote).containsOnly(Emote.NONE);
            assertThat(poses.stream().map(Pose::clip).distinct()).hasSizeGreaterThan(2);
            assertThat(sim.moments.subList(first, sim.moments.size()))
                    .allMatch(moment ->
                            moment.state() == State.WATCH && moment.task().equals(Optional.of(task)));
        }
    }

    @Test
    void anInstantToolCallIsStillShownAndABurstCausesFewChanges() {
        work(sim, Task.THINKING).pass(10_000).pet.noticeToolCall(Task.EDITING, "");
        assertThat(sim.pass(2_000).pet.task()).contains(Task.EDITING);
        assertThat(sim.pass(2_000).pet.task()).contains(Task.THINKING);

        int changes = 0;
        for (int call = 0; call < 100; call++) {
            Optional<Task> before = sim.pet.task();
            changes += work(
                                    sim,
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
        ToDoubleFunction<Double> strikes = temper -> {
            Nature plink = SimulatedPet.plink(BrainKind.LIVELY);
            SimulatedPet worker = new SimulatedPet(
                    new Nature(plink.repertoire(), new Traits(1, 3, 1, 1, temper, 1, 1), plink.brain()),
                    Vitals.FRESH,
                    1);
            return work(worker, Task.EDITING).pass(600_000).moments.stream()
                    .filter(moment -> moment.clip() == Clip.ATTACK)
                    .count();
        };
        assertThat(strikes.applyAsDouble(1.6)).isGreaterThan(1.5 * strikes.applyAsDouble(0.2));
    }

    @Test
    void aCalmPetShowsItsTaskByThePropAlone() {
        sim.pet.setCalm(true);
        work(sim, Task.READING).pass(1_000);
        assertThat(posesFor(30_000)).containsOnly(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE, Prop.BOOK, 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"DRIVES", "FIXED", "UNIFORM"})
    void theOtherBrainsOnlyWatch(BrainKind brain) {
        SimulatedPet other = work(new SimulatedPet(brain, 1), Task.READING)
                .until(State.WATCH)
                .pass(5_000);
        assertThat(other.pet.pose()).extracting(Pose::clip, Pose::prop).containsExactly(Clip.IDLE, Prop.NONE);
    }

    @ParameterizedTest
    @CsvSource({"DONE, POSE, DONE_FLAG", "FAILED, LAYING, FAILED_FLAG"})
    void anOutcomeHasAPoseThatLastsAndAFlagThatLastsLonger(Outcome outcome, Clip clip, Prop flag) {
        sim.pet.follow(new AgentSnapshot(Activity.IDLE, Task.THINKING, outcome, Map.of()));
        List<Pose> poses = posesFor(240_000);
        assertThat(poses.stream().filter(pose -> pose.clip() == clip).count()).isGreaterThan(poses.size() / 2);

        assertThat(sim.until(State.WALK).pet.pose().prop()).isEqualTo(flag);
        assertThat(sim.agent(Activity.IDLE).pet.pose().prop()).isEqualTo(Prop.NONE);
    }

    @Test
    void onlyALongTurnEarnsHops() {
        sim.cue(Cue.doneAfter(Duration.ofSeconds(30)));
        assertThat(posesFor(2_000)).noneMatch(pose -> pose.clip() == Clip.HOP);

        sim.cue(Cue.doneAfter(Duration.ofMinutes(3)));
        assertThat(posesFor(2_000))
                .anyMatch(pose -> pose.clip() == Clip.HOP)
                .noneMatch(pose -> pose.emote() == Emote.EXCITED);
    }

    @Test
    void itIsGladOnceWhenTheUserIsBackAndSleepyInTheEvening() {
        assertThat(sim.pass(3_600_000).cue(Cue.PROMPT).pet.pose().emote()).isEqualTo(Emote.HEART);
        assertThat(sim.pass(60_000).cue(Cue.PROMPT).pet.pose().emote()).isNotEqualTo(Emote.HEART);

        sim.timeOfDay = LocalTime.of(21, 0);
        assertThat(sim.after(() -> {}, 600_000)).map(Moment::emotion).contains(Emotion.SLEEPY);
    }

    @Test
    void aBerryIsEatenInTwoBites() {
        sim.cue(Cue.FEED);
        assertThat(sim.pet.treatPosition()).hasValue(8);
        assertThat(posesFor(9_000).stream().filter(pose -> pose.prop() == Prop.BERRY))
                .allMatch(pose -> pose.position() == 8 && pose.clip() == Clip.EAT)
                .map(Pose::propFrame)
                .containsSequence(0, 1);
    }

    @Test
    void aReactionWhileItPacesDoesNotSendItWalkingToItsPlaceAgain() {
        work(sim, Task.THINKING).until(State.WATCH);
        assertThat(sim.after(
                        () -> IntStream.range(0, 60)
                                .forEach(any -> sim.cue(Cue.PROMPT).pass(4_300)),
                        0))
                .map(Moment::state)
                .doesNotContain(State.WALK);
    }
}
