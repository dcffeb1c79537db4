package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollabSheetsTest {
    private final Map<String, byte[]> files = TestArt.sheets("Idle", "Walk", "Hop");

    @TempDir
    Path folder;

    private void editIndex(String from, String to) {
        files.put(
                "AnimData.xml",
                new String(files.get("AnimData.xml"), UTF_8)
                        .replaceFirst(from, to)
                        .getBytes(UTF_8));
    }

    private static int colourOf(Sprite sprite, Clip clip, Direction facing) {
        return sprite.frames(clip, facing).get(0).body().pixels().at(0, 0);
    }

    @Test
    void everyFrameLandsOnItsGroundPointWithTheShadowOfItsSize() {
        assertThat(TestArt.load(files).frames(Clip.WALK, Direction.LEFT))
                .hasSize(2)
                .allSatisfy(frame -> {
                    assertThat(frame.body())
                            .extracting(Cutout::left, Cutout::bottom)
                            .containsExactly(-2, 0);
                    assertThat(frame.shadow())
                            .extracting(Cutout::left, Cutout::right)
                            .containsExactly(-2, 3);
                });
    }

    @Test
    void withNoWhitePixelTheGroundIsFourBelowTheCentre() {
        files.put("Idle-Shadow.png", TestArt.png(TestArt.clear(32, 128)));
        assertThat(TestArt.load(files)
                        .frames(Clip.IDLE, Direction.DOWN)
                        .get(0)
                        .body()
                        .bottom())
                .isEqualTo(10 - 12);
    }

    @Test
    void withNoRotateItTurnsWithWalksFirstFrames() {
        assertThat(colourOf(TestArt.load(files), Clip.ROTATE, Direction.DOWN_LEFT))
                .isEqualTo(TestArt.colour(7, 0));
    }

    @Test
    void aBlankRowIsReplacedByTheNearestDrawnOne() throws IOException {
        BufferedImage hop = ImageIO.read(new ByteArrayInputStream(files.get("Hop-Anim.png")));
        TestArt.fill(hop, 0, 0, 32, 32, 0x00FF00FF);
        files.put("Hop-Anim.png", TestArt.png(hop));
        assertThat(colourOf(TestArt.load(files), Clip.HOP, Direction.DOWN)).isEqualTo(TestArt.colour(7, 0));
    }

    @Test
    void aCopiedIdleIsResolvedAndOtherCopiesAreLeftOut() {
        editIndex("Idle</Name>", "Idle</Name><CopyOf>Walk</CopyOf>");
        editIndex("Hop</Name>", "Hop</Name><CopyOf>Nothing</CopyOf>");
        files.remove("Idle-Anim.png");
        assertThat(TestArt.load(files).repertoire().clips()).containsOnlyKeys(Clip.IDLE, Clip.WALK, Clip.ROTATE);
    }

    @Test
    void aZipOfTheFolderLoadsAsAZipOfItsContentsDoes() throws IOException {
        Map<String, byte[]> nested = new HashMap<>();
        files.forEach((name, bytes) -> nested.put("my pet/" + name, bytes));
        Path zip = Files.write(folder.resolve("Pet.ZIP"), TestArt.zip(nested));
        assertThat(colourOf(SpriteSource.at(zip).load(), Clip.WALK, Direction.RIGHT))
                .isEqualTo(TestArt.colour(2, 0));
    }

    @Test
    void aMissingOrCorruptSheetIsNamed() {
        files.put("Walk-Anim.png", Arrays.copyOf(files.get("Walk-Anim.png"), 90));
        assertThatThrownBy(() -> TestArt.load(files))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("Walk-Anim.png is damaged");
        files.remove("Walk-Anim.png");
        assertThatThrownBy(() -> TestArt.load(files)).hasMessageContaining("Walk-Anim.png is missing");
    }

    @Test
    void externalEntitiesAreRefused() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "1");
        editIndex(
                "<AnimData><ShadowSize>1",
                "<!DOCTYPE a [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]><AnimData><ShadowSize>&x;");
        assertThatThrownBy(() -> TestArt.load(files))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("DOCTYPE");
    }

    @Test
    void anOversizedImageIsRefused() {
        files.put("Idle-Anim.png", TestArt.png(TestArt.clear(9_000, 1)));
        assertThatThrownBy(() -> TestArt.load(files)).hasMessageContaining("over the limit of 8192");
    }

    @ParameterizedTest
    @CsvSource({
        "../evil.png, 1, points outside",
        "/etc/evil, 1, points outside",
        "Idle-Anim.png, 17000000, over the limit"
    })
    void aDangerousZipIsRefused(String name, int size, String reason) throws IOException {
        files.put(name, new byte[size]);
        Path zip = Files.write(folder.resolve("pet.zip"), TestArt.zip(files));
        assertThatThrownBy(() -> SpriteSource.at(zip).load())
                .isInstanceOf(Problem.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"0093, false", "0448, false", "0000, true", "0201, true", "0793, true", "0578, true"})
    void onlyAnIrregularRotateIsReplacedByWalkFrames(String sample, boolean turnsWithWalk) {
        Sprite sprite = SpriteSource.at(Needs.sample("sprite/" + sample)).load();
        assertThat(Stream.of(Direction.values())
                        .allMatch(way -> sprite.frames(Clip.ROTATE, way)
                                .get(0)
                                .equals(sprite.frames(Clip.WALK, way).get(0))))
                .isEqualTo(turnsWithWalk);
    }
}
