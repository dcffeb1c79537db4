package bandmate.pet.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Sprite;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Outline;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReadableArtTest {
    private static final int CELL = 40;

    /** One frame in each direction, of this size from the front and from anywhere else. */
    private static Sprite boxes(int frontWidth, int sideWidth, int height) {
        BufferedImage sheet = TestArt.clear(CELL, 8 * CELL);
        for (int row = 0; row < 8; row++) {
            int width = row == 0 ? frontWidth : sideWidth;
            TestArt.fill(sheet, (CELL - width) / 2, row * CELL + 24 - height, width, height, TestArt.colour(row, 0));
        }
        String index =
                "<AnimData><Anims><Anim><Name>Idle</Name><FrameWidth>40</FrameWidth><FrameHeight>40</FrameHeight><Durations><Duration>9</Duration></Durations></Anim></Anims></AnimData>";
        return TestArt.load(Map.of("AnimData.xml", index.getBytes(UTF_8), "Idle-Anim.png", TestArt.png(sheet)));
    }

    @ParameterizedTest
    @CsvSource({"12, 30, 20, 1", "19, 21, 20, 1", "19, 22, 24, 0", "22, 17, 23, 0", "30, 40, 20, 0"})
    void aLongBodyRestsAtThreeQuarters(int frontWidth, int sideWidth, int height, int row) {
        Sprite sprite = boxes(frontWidth, sideWidth, height);

        assertThat(sprite.standing().body().pixels().at(0, 0)).isEqualTo(TestArt.colour(row, 0));
        assertThat(sprite.restsTurned()).isEqualTo(row == 1);
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void noPropCoversThePetAndEachCanBeSeen(Prop prop) {
        for (Sprite sprite : List.of(TestArt.plink(), boxes(12, 30, 20))) {
            for (CellSize cell : List.of(new CellSize(9, 18), CellSize.inText(Glyphs.QUADRANTS))) {
                Figures figures = Figures.of(sprite, cell, cell.defaultRows()).orElseThrow();
                Pixels bare = figures.of(Pose.STANDING).render();
                Pixels holding = figures.of(new Pose(Clip.IDLE, Direction.DOWN, 0, 0, Emote.NONE, prop, 0))
                        .render();

                assertThat(holding).isNotEqualTo(bare);
                assertThat(IntStream.range(0, bare.width() * bare.height()).filter(i -> {
                            int body = bare.at(i % bare.width(), i / bare.width());
                            return Pixels.alpha(body) == 0xFF && holding.at(i % bare.width(), i / bare.width()) != body;
                        }))
                        .isEmpty();
            }
        }
    }

    @Test
    void aBlackEdgeIsLightenedAndAnEyeIsNot() {
        int black = 0xFF000000;
        int[] argb = new int[7 * 7];
        Arrays.fill(argb, 0xFFFFFF00);
        argb[0] = black;
        argb[3 * 7 + 3] = black;

        Pixels lifted = Outline.lifted(new Pixels(7, 7, argb));

        assertThat(List.of(lifted.at(0, 0), lifted.at(3, 3))).containsExactly(Outline.DARKEST, black);
    }
}
