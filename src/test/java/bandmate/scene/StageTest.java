package bandmate.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import bandmate.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
    private static final Sprite PLINK = TestArt.plink();
    private static final CellSize CELL = new CellSize(9, 18);
    private static final Caption IDLE = Caption.of("Plink", Activity.IDLE, "");

    private static Scene scene(Stage stage, double position) {
        stage.track(0).follow(position);
        return stage.scene(
                List.of(new Pose(Clip.WALK, Direction.RIGHT, 0, position, Emote.NONE)), Emotion.CONTENT, IDLE);
    }

    private static void assertNothingIsCropped(Sprite sprite, int height) {
        Figures figures = new Figures(sprite, height);
        sprite.repertoire().clips().forEach((clip, timing) -> {
            for (int frame = 0; frame < timing.frames(); frame++) {
                Figure figure = figures.of(
                        new Pose(clip, clip.facesAround() ? Direction.LEFT : Direction.DOWN, frame, 0, Emote.ALERT));
                for (Figure.Layer layer : figure.layers().subList(1, 3)) {
                    assertThat(layer.x())
                            .as("%s %d", clip, frame)
                            .isBetween(0, figure.width() - layer.art().width() * layer.zoom());
                    assertThat(layer.y())
                            .as("%s %d", clip, frame)
                            .isBetween(0, height - layer.art().height() * layer.zoom());
                }
            }
        });
    }

    @Test
    void thePictureMovesAtMostOnceInThreeColumnsWhileThePetMovesEvenly() {
        Stage stage = new Stage(List.of(PLINK), new Viewport(80, 5, CELL), false);
        int left = scene(stage, 0).picture(Placed.PET).orElseThrow().column();
        List<Integer> columns = new ArrayList<>();
        for (double travelled = 0; travelled <= 2 * stage.track(0).range(); travelled += 0.2) {
            double position = stage.track(0).range() - Math.abs(stage.track(0).range() - travelled);
            Placed placed = scene(stage, position).picture(Placed.PET).orElseThrow();
            assertThat(placed.column() * 9.0 + placed.picture().offset()).isCloseTo((left + position) * 9, within(3.0));
            assertThat(placed.picture().offset())
                    .isBetween(
                            0,
                            placed.picture().columns() * 9
                                    - placed.picture().figure().width());
            assertThat(placed.endColumn()).isLessThanOrEqualTo(80);
            if (columns.isEmpty() || columns.get(columns.size() - 1) != placed.column()) {
                columns.add(placed.column());
            }
        }
        assertThat(columns.size() - 1).isBetween(20, (int) (2 * stage.track(0).range() / 3));
    }

    @Test
    void artIsEnlargedByAWholeNumberToAboutThreeQuartersOfTheBand() {
        Figure.Layer body = new Figures(PLINK, 90)
                .of(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE))
                .layers()
                .get(1);
        assertThat(body.zoom()).isEqualTo(3);
        assertThat(body.art())
                .isEqualTo(PLINK.frames(Clip.IDLE, Direction.DOWN).get(0).body().pixels());
    }

    @Test
    void feetStayPutFromFrameToFrameAndClipToClip() {
        Figures figures = new Figures(TestArt.load(TestArt.sheets("Idle", "Walk", "Sleep")), 90);
        assertThat(Stream.of(Clip.IDLE, Clip.WALK, Clip.SLEEP)
                        .flatMap(clip ->
                                Stream.of(0, 1).map(frame -> new Pose(clip, Direction.DOWN, frame, 0, Emote.NONE)))
                        .map(pose -> figures.of(pose).layers().get(1))
                        .map(body -> List.of(body.x(), body.y()))
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 16, 36, 54, 90, 180})
    void noPoseOfPlinkIsCropped(int height) {
        assertNothingIsCropped(PLINK, height);
    }

    @Test
    void everySamplePlaysWithNothingCropped() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.sample(""))) {
            List<Path> pets = files.filter(file -> !file.toString().contains("/faults/"))
                    .filter(file -> file.toString().matches(".*(/sprite/.*/AnimData.xml|pet.json|\\.gif|\\.zip)"))
                    .toList();
            assertThat(pets).hasSizeGreaterThan(50);
            pets.forEach(pet -> assertNothingIsCropped(SpriteSource.at(pet).load(), 90));
        }
    }

    @Test
    void anyRoomGivesASceneThatFitsItDownToOneLineOfText() {
        for (int columns : new int[] {1, 2, 7, 12, 20, 59, 60, 200}) {
            for (int rows = 0; rows <= 9; rows++) {
                Scene scene = scene(
                        new Stage(
                                List.of(PLINK),
                                new Viewport(columns, rows, rows % 2 == 0 ? CELL : CellSize.HALF_BLOCKS),
                                true),
                        500);
                assertThat(scene.rows()).isLessThanOrEqualTo(rows + 1);
                assertThat(scene.picture(Placed.PET).map(Placed::endColumn).orElse(0))
                        .isLessThanOrEqualTo(columns);
                assertThat(PlainText.width(scene.texts().get(0).content())).isBetween(1, columns);
            }
        }
    }

    @Test
    void thePortraitFollowsTheEmotionAndNeedsRoom() {
        Stage stage = new Stage(List.of(PLINK), new Viewport(80, 5, CELL), true);
        Pose pose = new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE);
        assertThat(Stream.of(Emotion.values())
                        .map(emotion -> stage.scene(List.of(pose), emotion, IDLE)
                                .picture(Placed.PORTRAIT)
                                .orElseThrow()))
                .doesNotHaveDuplicates();
        assertThat(scene(stage, 0).picture(Placed.PET).orElseThrow().column())
                .isGreaterThan(
                        scene(stage, 0).picture(Placed.PORTRAIT).orElseThrow().endColumn());
        assertThat(scene(new Stage(List.of(PLINK), new Viewport(50, 5, CELL), true), 0)
                        .picture(Placed.PORTRAIT))
                .isEmpty();
        assertThat(scene(new Stage(List.of(PLINK), new Viewport(80, 5, CELL), false), 0)
                        .picture(Placed.PORTRAIT))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 16})
    void plinkStillHasTwoEyesInHalfBlocks(int height) {
        Pixels body = new Figures(PLINK, height)
                .of(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE))
                .layers()
                .get(1)
                .art();
        assertThat(IntStream.range(0, body.height())
                        .mapToObj(y -> IntStream.range(0, body.width())
                                .mapToObj(x -> body.at(x, y) == 0
                                        ? " "
                                        : Colours.distance(body.at(x, y), 0xFF1C1433) < 0.02 ? "@" : "o")
                                .collect(Collectors.joining())))
                .anyMatch(row -> row.matches(".*o@{1,3}o+@{1,3}o.*"));
    }

    @ParameterizedTest
    @CsvSource({
        "Bo, WORKING, 2, 80, Bo · working · 2 subagents",
        "Bo, WAITING, 0, 80, ! waiting for you · Bo",
        "Bo, WAITING, 0, 1, !",
        "ゲンガーゲンガー, IDLE, 0, 12, idle · ゲン…",
        "'a\033[2Jb\u202E', IDLE, 0, 80, a[2Jb · idle"
    })
    void theCaptionIsPlainAndFits(String name, Activity activity, int subagents, int columns, String expected) {
        assertThat(new Caption(name, activity, false, subagents, "").text(columns, Optional.empty()))
                .isEqualTo(expected);
    }
}
