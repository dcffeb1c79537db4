package bandmate.band.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.agent.model.Activity;
import bandmate.base.PlainText;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Face;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Sprite;
import bandmate.rig.TestArt;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
    private static final Sprite PLINK = TestArt.plink();
    private static final CellSize CELL = new CellSize(9, 18);
    private static final CellSize TEXT = CellSize.inText(Glyphs.QUADRANTS);
    private static final Caption IDLE = Caption.of("Plink", Activity.IDLE, "");
    private static final Caption WORDY =
            Caption.of("Sir Fluffington the Third", Activity.WAITING, "fetching shiny Gengar: 827 kB ".repeat(9));

    private static Stage stage(int columns, int rows, CellSize cell, boolean withPortrait) {
        return new Stage(PLINK, new Viewport(columns, rows, cell), withPortrait);
    }

    private static Scene scene(Stage stage, double position, Caption caption) {
        stage.track().follow(position);
        return stage.scene(new Pose(Clip.WALK, Direction.RIGHT, 0, position, Emote.NONE), Face.CONTENT, caption);
    }

    private static List<Rectangle> boxesIn(Scene scene) {
        return Stream.concat(
                        scene.pictures().stream()
                                .map(placed -> new Rectangle(
                                        placed.column(),
                                        placed.row(),
                                        placed.picture().columns(),
                                        placed.picture().rows())),
                        scene.texts().stream()
                                .map(text ->
                                        new Rectangle(text.column(), text.row(), PlainText.width(text.content()), 1)))
                .toList();
    }

    @Test
    void thePictureMovesAtMostOnceInThreeColumnsWhileThePetMovesEvenly() {
        Stage stage = stage(80, 4, CELL, false);
        double range = stage.track().range();
        int left = scene(stage, 0, IDLE).picture(Placed.PET).orElseThrow().column();
        List<Integer> columns = new ArrayList<>();
        for (double travelled = 0; travelled <= 2 * range; travelled += 0.2) {
            double position = range - Math.abs(range - travelled);
            Placed placed = scene(stage, position, IDLE).picture(Placed.PET).orElseThrow();
            assertThat(placed.column() * 9.0 + placed.picture().offset()).isCloseTo((left + position) * 9, within(3.0));
            assertThat(placed.picture().offset())
                    .isBetween(
                            0,
                            placed.picture().columns() * 9
                                    - placed.picture().figure().width());
            if (columns.isEmpty() || columns.get(columns.size() - 1) != placed.column()) {
                columns.add(placed.column());
            }
        }
        assertThat(columns.size() - 1).isBetween(20, (int) (2 * range / 3));
    }

    @Test
    void theWholeBandIsFourRowsInPixelsAndSixInText() {
        for (CellSize cell : List.of(CELL, TEXT)) {
            Scene scene = scene(stage(79, cell.defaultRows(), cell, true), 0, WORDY);

            assertThat(scene.rows())
                    .isEqualTo(cell.isText() ? 6 : 4)
                    .isEqualTo(scene.picture(Placed.PET).orElseThrow().picture().rows());
            assertThat(scene.texts().get(0))
                    .extracting(Text::content, Text::style)
                    .containsExactly("! waiting for you", Text.Style.URGENT);
        }
    }

    @Test
    void atAnySizeEverythingFitsAndNothingOverlaps() {
        for (int columns : new int[] {1, 2, 7, 12, 20, 33, 40, 59, 60, 200}) {
            for (int rows = 1; rows <= 9; rows++) {
                Stage stage = stage(columns, rows, rows % 2 == 0 ? CELL : TEXT, true);
                for (double position : new double[] {0, 500}) {
                    Scene scene = scene(stage, position, WORDY);
                    List<Rectangle> boxes = boxesIn(scene);

                    assertThat(scene.rows()).isBetween(1, rows);
                    assertThat(scene.texts().get(0).content()).startsWith("!");
                    assertThat(boxes)
                            .allMatch(new Rectangle(columns, scene.rows())::contains)
                            .allMatch(box ->
                                    boxes.stream().filter(box::intersects).count() == 1);
                }
            }
        }
    }

    @Test
    void thePortraitFollowsTheEmotionAndNeedsRoom() {
        Stage stage = stage(80, 4, CELL, true);
        Pose pose = new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE);

        assertThat(Stream.of(Face.values())
                        .map(face -> stage.scene(pose, face, IDLE)
                                .picture(Placed.PORTRAIT)
                                .orElseThrow()))
                .doesNotHaveDuplicates();
        assertThat(scene(stage(50, 4, CELL, true), 0, IDLE).picture(Placed.PORTRAIT))
                .isEmpty();
        assertThat(scene(stage(80, 4, CELL, false), 0, IDLE).picture(Placed.PORTRAIT))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 8})
    void thePortraitIsBesideTheCaptionAndNeverTallerThanThePet(int rows) {
        for (int height = 14; height <= 34; height++) {
            CellSize cell = new CellSize(height / 2, height);
            Scene scene = scene(stage(100, rows, cell, true), 0, IDLE);
            Placed portrait = scene.picture(Placed.PORTRAIT).orElseThrow();

            assertThat(Cutout.trim(portrait.picture().render(), 0, 0).pixels().height())
                    .isLessThanOrEqualTo(
                            Figures.of(PLINK, cell, rows).orElseThrow().standingHeight());
            assertThat(scene.texts().get(0))
                    .extracting(Text::row, Text::column)
                    .containsExactly(portrait.row(), portrait.endColumn() + 1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Bo, WORKING, 80, Bo · working",
        "Bo, WAITING, 80, ! waiting for you · Bo",
        "Bo, WAITING, 1, !",
        "ゲンガーゲンガー, IDLE, 12, ゲン… · idle",
        "'a\033[2Jb\u202E', IDLE, 80, a[2Jb · idle"
    })
    void theCaptionIsPlainAndFits(String name, Activity activity, int columns, String expected) {
        assertThat(CaptionLayout.lineOf(Caption.of(name, activity, ""), columns))
                .isEqualTo(expected);
    }

    @Test
    void aCaptionBesideThePetWrapsBetweenItsParts() {
        Caption caption =
                Caption.of("Gengar", Activity.WORKING, "fetching shiny Eevee: 93 kB so far, and more to come");

        assertThat(new CaptionLayout(caption, 20, 3).at(0, 0))
                .map(Text::content)
                .containsExactly("Gengar · working", "fetching shiny", "Eevee: 93 kB so far…");
    }
}
