package bandmate.pet.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.figure.Icons;
import bandmate.pet.model.Move;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LearnsetTest {
    private static Learnset of(int dex) {
        return Learnset.of(
                new Listing("", "", dex, PetRequest.typed("", Style.SKY), Optional.empty(), () -> null, () -> null));
    }

    @Test
    void aPetKnowsTheLastFourMovesThatItsLevelAllows() {
        assertThat(of(6).knownAt(1))
                .contains(new Move("Ember", "fire", Move.Form.SHOT))
                .hasSize(4);
        assertThat(of(6).knownAt(30))
                .map(Move::name)
                .containsExactly("Dragon Breath", "Fire Fang", "Slash", "Flamethrower");
        assertThat(of(129).knownAt(14))
                .singleElement()
                .extracting(move -> move.usedBy("Magikarp"))
                .isEqualTo("Magikarp used Splash! Nothing happened.");
    }

    @Test
    void everySpeciesStartsWithAMoveAndEveryTypeHasItsOwnParticles() {
        assertThat(Species.linesOf("learnsets.txt"))
                .hasSameSizeAs(Species.all())
                .allMatch(line -> line.matches("1:\\d+( \\d+:\\d+)*+"));
        List<String> types = Species.linesOf("moves.txt").stream()
                .map(line -> line.split(" ", 2)[0])
                .distinct()
                .toList();

        assertThat(types.stream()
                        .flatMap(
                                type -> Stream.of(true, false).map(isLarge -> new Icons(false).particle(type, isLarge)))
                        .distinct())
                .hasSize(2 * 18);
    }
}
