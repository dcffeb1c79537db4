package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Face;
import bandmate.rig.TestArt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pet made on Windows or macOS may have its file names in any letter case. */
class LetterCaseTest {
    private static final Path PLINK = Path.of("sprites-cache/plink");

    @TempDir
    Path home;

    private static Map<String, byte[]> plinkInUpperCase(String prefix) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (Stream<Path> paths = Files.walk(PLINK)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(
                        prefix + PLINK.relativize(path).toString().toUpperCase(Locale.ROOT), Files.readAllBytes(path));
            }
        }
        return files;
    }

    private void write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = home.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }

    private Listing find(String pet) {
        return new Catalog(
                        new SpriteCache(home), new KeptArt(home.resolve("kept")), home, home, new SplittableRandom(1))
                .find(new PetRequest(pet, Variant.USUAL, Style.SKY));
    }

    private static byte[] decoded(Listing pet) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SpriteCodec.write(pet.art().get().load(), new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    @Test
    void aFolderOrZipHasTheSameArtNameAndCreditsInUpperCase() throws IOException {
        write(plinkInUpperCase("0094/"));
        write(Map.of("0094.ZIP", TestArt.zip(plinkInUpperCase("Pet/"))));
        Listing plink = OwnPet.PLINK.listing(Variant.USUAL);
        for (String path : List.of("~/0094", "~/0094/ANIMDATA.XML", "~/0094.ZIP")) {
            Listing pet = find(path);
            assertThat(decoded(pet)).as(path).isEqualTo(decoded(plink));
            assertThat(pet.name()).as(path).isEqualTo("Gengar");
            assertThat(pet.credits().get().artists())
                    .as(path)
                    .isNotEmpty()
                    .isEqualTo(plink.credits().get().artists());
        }
    }

    @Test
    void aCheckoutKeepsItsPortraitsBesideItsSprites() throws IOException {
        write(plinkInUpperCase("Sprite/0094/"));
        Files.move(
                home.resolve("Sprite/0094/PORTRAIT"),
                Files.createDirectory(home.resolve("Portrait")).resolve("0094"));
        assertThat(find("~/Sprite/0094").art().get().load().portrait(Face.CONTENT))
                .isPresent();
    }

    @Test
    void aCodexPetIsFoundByNameAndLoadsTheSheetThatItsManifestNames() throws IOException {
        BufferedImage sheet = TestArt.clear(8 * 24, 9 * 26);
        TestArt.fill(sheet, 2, 2, 6, 9, TestArt.colour(0, 0));
        write(Map.of(
                "pets/boxy/Pet.JSON",
                        "{\"displayName\": \"Box\", \"spritesheetPath\": \"art/sheet.png\"}".getBytes(UTF_8),
                "pets/boxy/Art/Sheet.PNG", TestArt.png(sheet)));
        assertThat(find("boxy").name()).isEqualTo("Box");
        assertThat(find("boxy").art().get().load().standing().body().pixels().height())
                .isEqualTo(9);
    }

    @Test
    void aGifLoadsFromItsFolderOrByItsPath() throws IOException {
        write(Map.of("cat/LOOP.GIF", TestArt.gif("none"), "25.GIF", TestArt.gif("none")));
        assertThat(decoded(find("~/cat"))).isEqualTo(decoded(find("~/25.GIF")));
        assertThat(find("~/25.GIF").name()).isEqualTo("Pikachu");
    }

    @Test
    void aChecksumChangesWhenAFileInAnotherCaseIsAddedOrEdited() throws IOException {
        long absent = SpriteFiles.folder(home).checksumOf("portrait/Sad.png");
        write(Map.of("Portrait/SAD.PNG", new byte[] {1}));
        long added = SpriteFiles.folder(home).checksumOf("portrait/Sad.png");
        write(Map.of("Portrait/SAD.PNG", new byte[] {2}));
        assertThat(List.of(absent, added, SpriteFiles.folder(home).checksumOf("portrait/Sad.png")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theExactNameWinsOverAnotherCase() {
        assertThat(SpriteFiles.matchIgnoringCase("pet.json", List.of("PET.JSON", "pet.json")))
                .isEqualTo("pet.json");
    }
}
