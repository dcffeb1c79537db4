package bandmate.pet.routine;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.Nature;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.Species;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Effect;
import bandmate.pet.model.Move;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.State;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import java.time.LocalTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StuntsTest {
    private static Pet petWith(Repertoire clips, int species, BrainKind brain, Observer observer) {
        Pet pet = new Pet(
                new Nature(clips, Traits.of(species, "", clips), brain.create()),
                Vitals.FRESH,
                1,
                age -> LocalTime.NOON,
                observer);
        pet.setRange(68);
        return pet;
    }

    private static Repertoire charizardLike() {
        return TestArt.load(TestArt.sheets(
                        "Idle", "Walk", "Sleep", "Attack", "Charge", "Hop", "Shoot", "Strike", "Kick", "Withdraw"))
                .repertoire();
    }

    @ParameterizedTest
    @CsvSource({
        "Ember, SHOT, SHOOT",
        "Tackle, BLOW, STRIKE",
        "Low Kick, BLOW, KICK",
        "Harden, AURA, WITHDRAW",
        "Splash, NOTHING, HOP"
    })
    void theBodyUsesTheClipThatSuitsTheMoveAndTheEffectLeavesAtItsHitFrame(String name, Move.Form form, Clip clip) {
        Pet pet = petWith(charizardLike(), 6, BrainKind.LIVELY, Observer.NOBODY);
        pet.use(new Move(name, "normal", form));
        Effect effect = pet.effect().orElseThrow();

        pet.advanceTo(effect.beginsAt() - 1);
        assertThat(pet.effectFrame()).isEmpty();
        pet.advanceTo(effect.beginsAt() + 2);
        assertThat(List.of(pet.pose().clip(), pet.pose().frame()))
                .containsExactly(clip, effect.hit().frame());
        assertThat(pet.effectFrame().isPresent()).isEqualTo(form != Move.Form.NOTHING);
    }

    @ParameterizedTest
    @EnumSource
    void onlyABrainWithFeelingsPlaysSignatureClips(BrainKind brain) {
        Set<Clip> played = new HashSet<>();
        Pet pet = petWith(charizardLike(), 6, brain, moment -> played.add(moment.clip()));
        IntStream.rangeClosed(1, 120).forEach(minute -> pet.advanceTo(minute * 60_000L));

        assertThat(played.stream().filter(Clip::isSignature).count()).isEqualTo(brain.usesFeelings() ? 4 : 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9, 25, 35, 68, 78, 94, 95, 129, 133, 143})
    void aRealSpeciesActsForSixToTwelvePercentOfTwoQuietHours(int dex) {
        Repertoire clips = SpriteSource.at(Needs.sample("zips/" + Species.fourDigits(dex) + ".zip"))
                .repertoire();
        for (BrainKind brain : List.of(BrainKind.LIVELY, BrainKind.UTILITY)) {
            Pet pet = petWith(clips, dex, brain, Observer.NOBODY);
            int acting = 0;
            for (int step = 1; step <= 20_000; step++) {
                pet.advanceTo(step * 360L);
                acting += pet.state() == State.ACT ? 1 : 0;
            }
            assertThat(acting / 200.0).as("%s", brain).isBetween(6.0, 12.0);
        }
    }
}
