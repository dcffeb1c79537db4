package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.base.Problem;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people really download, name and save them. */
class OddFilesTest {
    @TempDir
    Path folder;

    private static Pixels front(Sprite sprite) {
        return sprite.standing().body().pixels();
    }

    private static byte[] codexSheet(int cellWidth, int cellHeight, int rows) {
        BufferedImage sheet = TestArt.clear(8 * cellWidth, rows * cellHeight);
        IntStream.range(0, 8 * rows)
                .forEach(cell -> TestArt.fill(
                        sheet,
                        cell % 8 * cellWidth + 2,
                        cell / 8 * cellHeight + 2,
                        6,
                        9,
                        TestArt.colour(cell / 8, cell % 8)));
        return TestArt.png(sheet);
    }

    private Listing find(Path path) {
        return new Catalog(
                        new SpriteCache(folder),
                        new KeptArt(folder.resolve("kept")),
                        folder,
                        folder,
                        new SplittableRandom(1))
                .find(new PetRequest(path.toString(), Variant.USUAL, Style.SKY));
    }

    @ParameterizedTest
    @CsvSource({"96, 104, 9", "48, 52, 11", "32, 32, 9"})
    void theCellsOfACodexPetComeFromItsSheetsSize(int width, int height, int rows) {
        Sprite sprite = TestArt.load(
                Map.of("pet.json", "{}".getBytes(UTF_8), "spritesheet.png", codexSheet(width, height, rows)));
        assertThat(front(sprite)).extracting(Pixels::width, Pixels::height).containsExactly(6, 9);
        assertThat(sprite.frames(Clip.HOP, Direction.DOWN)
                        .get(1)
                        .body()
                        .pixels()
                        .at(0, 0))
                .isEqualTo(TestArt.colour(4, 1));
    }

    @Test
    void theErrorForASheetThatFitsNoGridGivesItsSize() {
        assertThatThrownBy(() -> TestArt.load(Map.of("spritesheet.png", TestArt.png(TestArt.clear(100, 70)))))
                .hasMessageContaining("100×70");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"displayName\": \" \", \"spritesheetPath\": \"\"}",
                "\uFEFF{\"spritesheetPath\": \"./spritesheet.png\"}"
            })
    void aBareSheetOrABlankManifestLoadsAndIsCalledAfterItsFolder(String manifest) throws IOException {
        Path sheet = Files.write(
                Files.createDirectory(folder.resolve("Boxy")).resolve("spritesheet.png"), codexSheet(48, 52, 9));
        if (!manifest.isEmpty()) {
            Files.writeString(sheet.resolveSibling("pet.json"), manifest);
        }
        for (Path path : List.of(sheet, sheet.getParent())) {
            assertThat(find(path).name()).isEqualTo("Boxy");
            assertThat(find(path).art().get().load().repertoire().walks()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "spritesheet.webp, version https://git-lfs.github.com/spec/v1, Git LFS pointer",
        "pet.zip, version https://git-lfs.github.com/spec/v1, Git LFS pointer",
        "pet.gif, <!DOCTYPE html><html>, a web page",
        "pet.gif, '', is empty",
        "pet.gif, GIF89a, damaged or cut short",
        "pet.zip, PK, not a readable zip"
    })
    void aPlaceholderOrDamagedFileGetsAClearError(String name, String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> SpriteSource.at(file).load())
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message)
                .hasNoCause();
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
    void aGreyPngKeepsItsTones(int type) {
        BufferedImage grey = new BufferedImage(1, 1, type);
        grey.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x40 : 0x4040);
        assertThat(Pixels.of(new ImageFile(TestArt.png(grey), "").whole()).at(0, 0))
                .isEqualTo(0xFF404040);
    }

    @Test
    void theRealSamplesLoadOrAreRefusedByALimit() {
        assertThat(front(SpriteSource.at(Needs.sample("faults/grey-png")).load()))
                .isEqualTo(front(
                        SpriteSource.at(Needs.sample("faults/grey-png-as-rgba")).load()));
        assertThat(front(SpriteSource.at(Needs.sample("faults/codex-half-size")).load())
                        .width())
                .isBetween(40, 96);
        assertThatThrownBy(() -> SpriteSource.at(Needs.sample("faults/codex-large-lossy"))
                        .load())
                .hasMessageContaining("over the limit of 4 million");
    }

    @Test
    void aZippedCodexPetOrGifLoads() throws IOException {
        byte[] sheet = codexSheet(24, 26, 9);
        for (Map<String, byte[]> files :
                List.of(Map.of("cat/spritesheet.png", sheet), Map.of("cat/loop.gif", TestArt.gif("none")))) {
            Path zip = Files.write(folder.resolve("cat.zip"), TestArt.zip(files));
            assertThat(front(SpriteSource.at(zip).load()).height()).isPositive();
        }
    }
}
