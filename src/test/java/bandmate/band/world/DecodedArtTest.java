package bandmate.band.world;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Face;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.TestArt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecodedArtTest {
    @TempDir
    Path folder;

    private final AtomicInteger decodings = new AtomicInteger();

    private Sprite load(Path pet) {
        Listing listing = new Catalog(
                        new SpriteCache(folder),
                        new KeptArt(folder.resolve("kept")),
                        folder,
                        folder,
                        new SplittableRandom(1))
                .find(new PetRequest(pet.toString(), Variant.USUAL, Style.SKY));
        SpriteSource real = listing.art().get();
        return new DecodedArt(folder.resolve("decoded")).load(listing, new SpriteSource() {
            @Override
            public Sprite load() {
                decodings.incrementAndGet();
                return real.load();
            }

            @Override
            public SpriteFiles files() {
                return real.files();
            }
        });
    }

    @Test
    void aSecondStartGetsTheSameArtWithoutDecodingIt() {
        Path plink = Path.of("sprites-cache/plink");
        Sprite decoded = load(plink);
        Sprite kept = load(plink);

        assertThat(decodings).hasValue(1);
        assertThat(kept.repertoire()).usingRecursiveComparison().isEqualTo(decoded.repertoire());
        decoded.repertoire()
                .clips()
                .keySet()
                .forEach(clip ->
                        assertThat(kept.frames(clip, Direction.LEFT)).isEqualTo(decoded.frames(clip, Direction.LEFT)));
        assertThat(Face.values()).allMatch(face -> kept.portrait(face).equals(decoded.portrait(face)));
    }

    @Test
    void aNewFileOrADamagedCopyMeansDecodingAgain() throws IOException {
        Path pet = TestArt.write(TestArt.sheets("Idle"), folder.resolve("box"));
        load(pet);
        Files.write(
                Files.createDirectory(pet.resolve("portrait")).resolve("Normal.png"),
                TestArt.png(TestArt.clear(40, 40)));
        assertThat(load(pet).portrait(Face.CONTENT)).isPresent();

        Path copy = folder.resolve("decoded").toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(copy);
        bytes[bytes.length / 2] ^= 1;
        Files.write(copy, bytes);
        load(pet);
        assertThat(decodings).hasValue(3);
    }
}
