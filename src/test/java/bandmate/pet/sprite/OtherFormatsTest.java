package bandmate.pet.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.rig.TestArt;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherFormatsTest {
    private static int colourOf(Sprite sprite, Clip clip, Direction facing) {
        return sprite.frames(clip, facing).get(0).body().pixels().at(0, 0);
    }

    @ParameterizedTest
    @CsvSource({"doNotDispose, FF00FF00", "restoreToPrevious, FFFF0000", "restoreToBackgroundColor, 0"})
    void aGifIsComposedFromItsPatchesAndTheirDisposal(String disposal, String leftBehind) throws IOException {
        Sprite sprite = TestArt.load(Map.of(OnePicture.CACHED_GIF, TestArt.gif(disposal)));
        List<Frame> frames = sprite.frames(Clip.IDLE, Direction.DOWN);
        assertThat(frames.get(1).body().pixels().at(1, 1)).isEqualTo(0xFF00FF00);
        assertThat(frames.get(2).body().pixels().at(1, 1)).isEqualTo(Integer.parseUnsignedInt(leftBehind, 16));
        assertThat(frames.get(2).body().pixels().at(6, 6)).isEqualTo(0xFF0000FF);
        assertThat(sprite.repertoire().timing(Clip.IDLE).millis()).isEqualTo(100 + 40 + 200);
        assertThat(sprite.repertoire().walks()).isFalse();
    }

    @Test
    void aCodexPetsRowsBecomeOurClips() {
        Sprite sprite = TestArt.load(TestArt.codexPet(1, ""));
        assertThat(colourOf(sprite, Clip.WALK, Direction.RIGHT)).isEqualTo(TestArt.colour(1, 0));
        assertThat(colourOf(sprite, Clip.WALK, Direction.LEFT)).isEqualTo(TestArt.colour(2, 0));
        assertThat(colourOf(sprite, Clip.HOP, Direction.DOWN)).isEqualTo(TestArt.colour(4, 0));
        assertThat(sprite.repertoire().timing(Clip.IDLE).millis()).isEqualTo(6_600);
        assertThat(sprite.repertoire().timing(Clip.IDLE).directional()).isFalse();
    }

    @Test
    void aVersionTwoPetLooksAround() {
        Sprite sprite = TestArt.load(TestArt.codexPet(2, ""));
        assertThat(colourOf(sprite, Clip.IDLE, Direction.RIGHT)).isEqualTo(TestArt.colour(9, 4));
        assertThat(colourOf(sprite, Clip.IDLE, Direction.LEFT)).isEqualTo(TestArt.colour(10, 4));
    }

    @Test
    void aManifestMayChooseTheFramesButNotLeaveItsFolder() {
        Sprite sprite =
                TestArt.load(TestArt.codexPet(1, ",\"animations\":{\"jumping\":{\"frames\":[10,11],\"fps\":4}}"));
        assertThat(colourOf(sprite, Clip.HOP, Direction.DOWN)).isEqualTo(TestArt.colour(1, 2));
        assertThat(sprite.repertoire().timing(Clip.HOP).millis()).isEqualTo(500);
        assertThatThrownBy(() -> TestArt.load(TestArt.codexPet(1, ",\"spritesheetPath\":\"../sheet.png\"")))
                .hasMessageContaining("must stay inside");
    }
}
