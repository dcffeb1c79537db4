package bandmate.pet.figure;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.model.Clip;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFiguresTest {
    private static final Sprite PLINK = TestArt.plink();

    private static Pixels drawn(Figures figures, Clip clip, Direction facing, int frame) {
        return figures.of(new Pose(clip, facing, frame, 0, Emote.NONE)).render();
    }

    private static Pixels front(Sprite sprite, Glyphs glyphs, int rows) {
        return Cutout.trim(drawn(new TextFigures(sprite, glyphs, rows), Clip.IDLE, Direction.DOWN, 0), 0, 0)
                .pixels();
    }

    /**
     * Draws the image as text, with @ for a dark dot and o for any other colour.
     */
    private static List<String> sketch(Pixels dots) {
        return IntStream.range(0, dots.height())
                .mapToObj(y -> IntStream.range(0, dots.width())
                        .mapToObj(x -> dots.at(x, y) == 0 ? " " : Colours.brightness(dots.at(x, y)) < 0.15 ? "@" : "o")
                        .collect(Collectors.joining()))
                .toList();
    }

    private static Sprite species(String dex) {
        return SpriteSource.at(Needs.sample("zips/" + dex + ".zip")).load();
    }

    @ParameterizedTest
    @CsvSource({"QUADRANTS, 3", "QUADRANTS, 4", "QUADRANTS, 6", "SEXTANTS, 6", "OCTANTS, 6", "HALVES, 8"})
    void plinkHasTwoEyes(Glyphs glyphs, int rows) {
        assertThat(sketch(front(PLINK, glyphs, rows))).anyMatch(row -> row.matches(".*o@{1,6}o+@{1,6}o.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0025", "0050", "0094"})
    void atSixRowsASpeciesThatFacesTheViewerKeepsBothDarkEyes(String dex) {
        List<String> sketch = sketch(front(species(dex), Glyphs.QUADRANTS, 6));

        assertThat(sketch.subList(0, sketch.size() * 3 / 4)).anyMatch(row -> row.matches(".*o(@{1,4})o+\\1o.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0095", "0133", "0134"})
    void atSixRowsASpeciesThatRestsAtThreeQuartersKeepsTheEyeInItsRightHalf(String dex) {
        List<String> sketch = sketch(front(species(dex), Glyphs.QUADRANTS, 6));

        assertThat(sketch.subList(0, sketch.size() * 3 / 4))
                .anyMatch(row -> row.substring(row.length() / 2).matches(".*o@{1,4}o.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0093", "0094", "0143"})
    void aSymmetricSpeciesStaysSymmetric(String dex) {
        Pixels dots = front(species(dex), Glyphs.QUADRANTS, 6);
        long mirrored = IntStream.range(0, dots.width() * dots.height())
                .filter(i -> dots.at(i % dots.width(), i / dots.width())
                        == dots.at(dots.width() - 1 - i % dots.width(), i / dots.width()))
                .count();

        assertThat(mirrored).isGreaterThan((long) (0.95 * dots.width() * dots.height()));
    }

    @Test
    void aFaceKeepsItsGlyphsWhileTheBodyWalks() {
        Figures figures = new TextFigures(PLINK, Glyphs.QUADRANTS, 6);
        List<Pixels> frames = IntStream.range(
                        0, PLINK.repertoire().timing(Clip.WALK).frames())
                .mapToObj(frame -> drawn(figures, Clip.WALK, Direction.RIGHT, frame))
                .toList();

        assertThat(Set.copyOf(frames)).hasSizeGreaterThan(1);
        assertThat(frames.stream()
                        .map(frame -> frame.crop(figures.groundX() - 6, 16, 12, 8))
                        .distinct())
                .singleElement()
                .matches(face -> sketch(face).toString().contains("@"));
    }

    @Test
    void aPetThatWalksOrWorksShowsBothEyes() {
        Figures figures = new TextFigures(PLINK, Glyphs.QUADRANTS, 6);

        assertThat(List.of(
                        new Pose(Clip.WALK, Direction.LEFT, 1, 0, Emote.NONE),
                        new Pose(Clip.WALK, Direction.RIGHT, 0, 0, Emote.NONE),
                        new Pose(Clip.IDLE, Direction.DOWN_RIGHT, 0, 0, Emote.NONE, Prop.BOOK, 0)))
                .allSatisfy(pose -> assertThat(sketch(figures.of(pose)
                                .layers()
                                .get(pose.prop() == Prop.NONE ? 0 : 1)
                                .art()))
                        .anyMatch(row -> row.matches(".*o@{1,6}o+@{1,6}o.*")));
    }

    @Test
    void theSmallestPetIsLargerThanACompanion() {
        Figures figures = new TextFigures(PLINK, Glyphs.QUADRANTS, TextFigures.MIN_ROWS);
        Figure.Layer pet = figures.of(Pose.STANDING).layers().get(0);
        Figure.Layer companion = figures.icon(figures.icons().of(CompanionPose.AT_WORK));

        assertThat(companion.width()).isLessThan(pet.width());
        assertThat(companion.height()).isLessThan(pet.height());
    }

    @Test
    void aLeapLeavesTheGround() {
        Figures figures = new TextFigures(PLINK, Glyphs.QUADRANTS, 6);

        assertThat(IntStream.range(0, PLINK.repertoire().timing(Clip.HOP).frames())
                        .map(frame -> Cutout.trim(drawn(figures, Clip.HOP, Direction.DOWN, frame), 0, 0)
                                .bottom())
                        .min()
                        .orElseThrow())
                .isLessThanOrEqualTo(5 * 8);
    }

    @Test
    void thereAreAsManyGlyphsAsUnicodeHas() {
        assertThat(Glyphs.SEXTANTS.characters().values()).contains(0x1FB3B).doesNotContain(0x1FB3C);
        assertThat(Glyphs.OCTANTS.characters()).containsEntry(0b100, 0x1CD00).containsEntry(0b1111_1110, 0x1CDE5);
    }
}
