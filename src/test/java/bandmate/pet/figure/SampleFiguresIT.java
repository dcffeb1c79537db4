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
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Draws every sample of real art, which takes too long for the unit tests. */
class SampleFiguresIT {
    private static List<Path> samples(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(Needs.sample(""))) {
            return files.filter(file -> !file.toString().contains("/faults/")
                            && file.toString().matches(pattern))
                    .toList();
        }
    }

    @Test
    void inPixelsNoFrameIsCropped() throws IOException {
        assertThat(samples(".*(/sprite/.*/AnimData.xml|pet.json|\\.gif|\\.zip)"))
                .hasSizeGreaterThan(50)
                .allSatisfy(pet -> PixelFiguresTest.assertNothingIsCropped(
                        SpriteSource.at(pet).load(), 72));
    }

    @Test
    void inTextEveryPoseIsDrawnInsideItsFigure() throws IOException {
        assertThat(samples(".*(pet.json|\\.gif|\\.zip)"))
                .isNotEmpty()
                .allSatisfy(pet -> assertTextFits(SpriteSource.at(pet).load()));
    }

    private static void assertTextFits(Sprite sprite) {
        Figures figures = new TextFigures(sprite, Glyphs.QUADRANTS, 6);
        sprite.repertoire().clips().forEach((clip, timing) -> {
            Direction facing = clip.facesAround() && sprite.repertoire().walks() ? Direction.LEFT : Direction.DOWN;
            Figure figure = figures.of(new Pose(clip, facing, timing.frames() / 2, 0, Emote.NONE));
            assertThat(figure.layers().get(0).width()).as("%s", clip).isBetween(2, figures.width());
        });
        Figure front = figures.of(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE));
        assertThat(Cutout.trim(front.render(), 0, 0).pixels().height()).isGreaterThanOrEqualTo((int) (0.6 * 6 * 8));
    }
}
