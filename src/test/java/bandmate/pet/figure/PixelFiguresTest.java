package bandmate.pet.figure;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Figure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelFiguresTest {
    private static final Sprite PLINK = TestArt.plink();

    private static Pixels bodyOf(Figures figures, Direction facing) {
        Figure figure = figures.of(new Pose(Clip.IDLE, facing, 0, 0, Emote.NONE));
        return Cutout.trim(
                        new Figure(
                                        figure.width(),
                                        figure.height(),
                                        List.of(figure.layers().get(1)))
                                .render(),
                        0,
                        0)
                .pixels();
    }

    private static Set<Integer> coloursOf(Pixels pixels) {
        return IntStream.range(0, pixels.width() * pixels.height())
                .mapToObj(i -> pixels.at(i % pixels.width(), i / pixels.width()))
                .collect(Collectors.toSet());
    }

    static void assertNothingIsCropped(Sprite sprite, int height) {
        Figures figures = new PixelFigures(sprite, height);
        sprite.repertoire().clips().forEach((clip, timing) -> {
            for (int frame = 0; frame < timing.frames(); frame++) {
                Figure figure = figures.of(
                        new Pose(clip, clip.facesAround() ? Direction.LEFT : Direction.DOWN, frame, 0, Emote.ALERT));
                for (Figure.Layer layer : figure.layers().subList(1, 3)) {
                    assertThat(layer.x()).as("%s %d", clip, frame).isBetween(0, figure.width() - layer.width());
                    assertThat(layer.y()).as("%s %d", clip, frame).isBetween(0, height - layer.height());
                }
            }
        });
    }

    @Test
    void artOfTheUsualSizeIsEnlargedByAWholeNumberInItsOwnColours() {
        Pixels art = PLINK.frames(Clip.IDLE, Direction.DOWN).get(0).body().pixels();
        Pixels drawn = bodyOf(new PixelFigures(PLINK, 72), Direction.DOWN);

        assertThat(drawn.height()).isEqualTo(2 * art.height());
        assertThat(coloursOf(drawn)).isEqualTo(coloursOf(art));
    }

    @Test
    void anyOtherFactorKeepsAHardSilhouetteAndMostlyItsOwnColours() {
        Pixels art = PLINK.frames(Clip.IDLE, Direction.DOWN).get(0).body().pixels();
        Set<Integer> own = coloursOf(art);
        for (double factor = 1.1; factor < 4; factor += 0.1) {
            Figure.Layer layer = Figure.Layer.scaled(art, 0, 0, factor);
            Pixels drawn = new Figure(layer.width(), layer.height(), List.of(layer)).render();

            assertThat(coloursOf(drawn)).allMatch(colour -> colour == 0 || Pixels.alpha(colour) == 255);
            assertThat(IntStream.range(0, layer.width() * layer.height())
                            .filter(i -> own.contains(drawn.at(i % layer.width(), i / layer.width())))
                            .count())
                    .isGreaterThan((long) (0.75 * layer.width() * layer.height()));
        }
    }

    @Test
    void atAnyCellSizeEverySpeciesFillsItsBandAndABigOneIsNeverTheShorter() throws IOException {
        List<Sprite> bySize;
        try (Stream<Path> zips = Files.list(Needs.sample("zips"))) {
            bySize = zips.map(zip -> SpriteSource.at(zip).load())
                    .sorted(Comparator.comparing(sprite -> sprite.frames(Clip.IDLE, Direction.DOWN)
                            .get(0)
                            .body()
                            .pixels()
                            .height()))
                    .toList();
        }
        for (int cell = 14; cell <= 34; cell++) {
            int band = 4 * cell;
            List<Figures> fitted = bySize.stream()
                    .map(sprite -> (Figures) new PixelFigures(sprite, band))
                    .toList();

            assertThat(fitted.stream()
                            .map(figures -> bodyOf(figures, Direction.DOWN).height())
                            .toList())
                    .as("in %d pixels", band)
                    .isSorted()
                    .allMatch(height -> height >= 0.6 * band);
            assertThat(fitted)
                    .allMatch(figures -> bodyOf(figures, Direction.RIGHT).height() >= 0.6 * band);
        }
    }

    @Test
    void feetStayPutFromFrameToFrameAndClipToClip() {
        Figures figures = new PixelFigures(TestArt.load(TestArt.sheets("Idle", "Walk", "Sleep")), 90);

        assertThat(Stream.of(Clip.IDLE, Clip.WALK, Clip.SLEEP)
                        .flatMap(clip ->
                                Stream.of(0, 1).map(frame -> new Pose(clip, Direction.DOWN, frame, 0, Emote.NONE)))
                        .map(pose -> figures.of(pose).layers().get(1))
                        .map(body -> List.of(body.x(), body.y()))
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 18, 36, 54, 72, 90, 180})
    void noPoseOfPlinkIsCropped(int height) {
        assertNothingIsCropped(PLINK, height);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 20, 24, 72})
    void aFigureDoesNotDependOnWhichClipsWereDrawnBefore(int height) {
        Figures used = new PixelFigures(PLINK, height);
        PLINK.repertoire().clips().forEach((clip, timing) -> {
            Figures fresh = new PixelFigures(PLINK, height);
            for (int frame = 0; frame < timing.frames(); frame++) {
                Pose pose = new Pose(clip, Direction.DOWN, frame, 0, Emote.NONE);
                assertThat(used.of(pose)).as("%s, frame %d", clip, frame).isEqualTo(fresh.of(pose));
            }
        });
    }
}
