package bandmate.pet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.agent.model.Activity;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Encounter;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.routine.WorkRoutines;
import bandmate.rig.TestArt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReactionsTest {
    private final SimulatedPet sim = new SimulatedPet(BrainKind.LIVELY, 1);

    private List<Clip> actsAfter(Runnable action) {
        return sim.after(action, 1_200).stream()
                .filter(moment -> moment.state() == State.ACT)
                .map(Moment::clip)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"START, NOD", "PROMPT, LOOK_UP", "DONE, POSE", "FAILED, CRINGE", "END, NOD", "STROKE, NOD"})
    void eachCuePlaysItsReactionClip(Cue cue, Clip clip) {
        assertThat(actsAfter(() -> sim.cue(cue))).startsWith(clip);
    }

    @Test
    void aPromptCutsAWalkShortAndWakesANap() {
        assertThat(sim.until(State.WALK).cue(Cue.PROMPT).pet.state()).isEqualTo(State.TURN);
        assertThat(sim.until(State.SLEEP).cue(Cue.PROMPT).pet.state()).isEqualTo(State.WAKE);
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void waitingWakesThePetAndShowsTheAlertUntilItEnds(BrainKind brain) {
        SimulatedPet any = new SimulatedPet(brain, 1).until(State.SLEEP).agent(Activity.WAITING);
        assertThat(any.pet.pose().emote()).isEqualTo(Emote.ALERT);
        Pose later = any.pass(600_000).pet.pose();
        assertThat(later)
                .extracting(Pose::clip, Pose::facing, Pose::emote)
                .containsExactly(Clip.IDLE, Direction.DOWN, Emote.ALERT);
        assertThat(any.agent(Activity.WORKING).pet.pose().emote()).isNotEqualTo(Emote.ALERT);
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void watchingIsAtTheRightEdgeAndAnInterruptEndsItWithNoCelebration(BrainKind brain) {
        SimulatedPet any = new SimulatedPet(brain, 2)
                .agent(Activity.WORKING)
                .until(State.WATCH)
                .pass(120_000);
        assertThat(any.pet.state()).isEqualTo(State.WATCH);
        assertThat(any.pet.pose().position())
                .isBetween(brain.usesFeelings() ? 68 - WorkRoutines.PACING_COLUMNS : 68, 68.0);
        assertThat(any.after(() -> any.agent(Activity.IDLE), 1_000))
                .extracting(Moment::state)
                .containsOnly(State.IDLE);
    }

    @Test
    void aWatcherKeepsToTheEdgeWhenTheBandIsResized() {
        sim.agent(Activity.WORKING).until(State.WATCH).pet.setRange(100);
        assertThat(sim.pet.pose().position()).isEqualTo(100);
    }

    @Test
    void theEndOfWorkDoesNotCutTheCelebrationShort() {
        sim.agent(Activity.WORKING).until(State.WATCH).cue(Cue.DONE).pass(20).agent(Activity.IDLE);
        assertThat(sim.pass(300).pet.pose().clip()).isEqualTo(Clip.POSE);
    }

    @Test
    void repeatedFailuresCauseOneWince() {
        sim.agent(Activity.WORKING).until(State.WATCH).cue(Cue.FAILED).pass(5_000);
        assertThat(actsAfter(() -> sim.cue(Cue.FAILED))).isEmpty();
        sim.pass(30_000);
        assertThat(actsAfter(() -> sim.cue(Cue.FAILED))).containsExactly(Clip.CRINGE);
    }

    @Test
    void aHotTemperStrikesBackMoreOften() {
        IntFunction<Long> strikes = tenths -> LongStream.range(0, 200)
                .mapToObj(seed -> new SimulatedPet(
                        new Nature(
                                SimulatedPet.plink(BrainKind.LIVELY).repertoire(),
                                new Traits(1, 3, 1, 1, tenths / 10.0, 1, 1),
                                BrainKind.LIVELY.create()),
                        Vitals.FRESH,
                        seed))
                .filter(poked -> poked.cue(Cue.POKE).pet.pose().clip() == Clip.ATTACK)
                .count();
        assertThat(strikes.apply(16)).isGreaterThan(3 * strikes.apply(2));
    }

    @Test
    void aCalmPetStaysPutOnOneFrameAndStillShowsTheAgent() {
        sim.pet.setCalm(true);
        Set<Pose> poses = new HashSet<>();
        for (int second = 0; second < 1_200; second++) {
            poses.add(sim.agent(second % 200 < 50 ? Activity.WORKING : Activity.IDLE)
                    .pass(1_000)
                    .pet
                    .pose());
        }
        assertThat(poses)
                .allMatch(pose -> pose.position() == 0 && pose.frame() == 0 && pose.facing() == Direction.DOWN);
        assertThat(sim.moments).extracting(Moment::state).contains(State.WATCH).doesNotContain(State.WALK, State.ACT);
        assertThat(sim.agent(Activity.WAITING).pet.pose().emote()).isEqualTo(Emote.ALERT);
    }

    @Test
    void aHurryingPetCoversOneStrideInEachCycle() {
        sim.agent(Activity.WORKING).until(State.WALK);
        List<Double> cycleStarts = new ArrayList<>();
        for (int frame = 0;
                sim.pet.state() == State.WALK;
                frame = sim.pet.pose().frame()) {
            if (sim.pass(1).pet.pose().frame() < frame && sim.pet.state() == State.WALK) {
                cycleStarts.add(sim.pet.pose().position());
            }
        }
        assertThat(cycleStarts.get(5) - cycleStarts.get(0))
                .isCloseTo(5 * SimulatedPet.plink(BrainKind.LIVELY).traits().stride(), within(0.05));
    }

    @ParameterizedTest
    @EnumSource(Encounter.class)
    void aPetWithOnlyAnIdleClipMeetsItsNeighbours(Encounter encounter) {
        Repertoire few = TestArt.load(TestArt.sheets("Idle")).repertoire();
        SimulatedPet sim =
                new SimulatedPet(new Nature(few, Traits.of(1, "", few), BrainKind.LIVELY.create()), Vitals.FRESH, 1);
        sim.pet.meet(encounter, Direction.LEFT);
        assertThat(sim.pass(70_000).moments).noneMatch(moment -> moment.state() == State.SLEEP);
    }
}
